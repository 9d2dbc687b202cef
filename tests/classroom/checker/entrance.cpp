// A solution to the entrance code. With -DHASTY it settles merge ties on the first digits alone.
#include <algorithm>
#include <iostream>
#include <string>
using std::string;

string digits() {
    int count;
    std::cin >> count;
    string found(count, ' ');
    for (char& digit : found) std::cin >> digit;
    return found;
}

string pick(string s, size_t k) {
    while (s.size() > k) {
        size_t i = 0;
        while (i + 1 < s.size() && s[i] >= s[i + 1]) i++;
        s.erase(i, 1);
    }
    return s;
}

int main() {
    string a = digits(), b = digits(), best;
    size_t p;
    std::cin >> p;
    for (size_t k = 0; k <= p; k++) {
        if (k > a.size() || p - k > b.size()) continue;
        string x = pick(a, k), y = pick(b, p - k), code;
        while (code.size() < p) {
#ifdef HASTY
            string& from = x.substr(0, 1) >= y.substr(0, 1) ? x : y;
#else
            string& from = x > y ? x : y;
#endif
            code += from[0];
            from.erase(0, 1);
        }
        best = std::max(best, code);
    }
    for (char digit : best) std::cout << digit << ' ';
    std::cout << "\r\n";
}
