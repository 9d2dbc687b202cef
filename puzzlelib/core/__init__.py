"""What every layer shares. It needs nothing but the standard library."""
