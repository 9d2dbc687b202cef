"""The code that runs beside a student's function, usually in another process."""
