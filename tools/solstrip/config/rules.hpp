#pragma once

#include "io/files.hpp"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace solstrip {

/// A string from solstrip.toml, with where it stands.
struct Pattern {
    std::string text;
    unsigned line = 0;
    unsigned column = 0; ///< In characters.
};

struct HookRule {
    Pattern base;
    std::vector<Pattern> methods; ///< Empty: every virtual method but the destructor.
};

struct ValueRule {
    Pattern symbol;
    std::string value;
};

struct Tag {
    std::string name;
    std::vector<Pattern> symbols;
    std::vector<Pattern> paths; ///< Relative to the folder of Config::file.
    std::vector<ValueRule> values;
};

struct Config {
    fs::path file; ///< Absolute, links resolved. It need not exist.
    std::vector<Pattern> keep;
    std::vector<HookRule> hooks;
    std::vector<Tag> tags; ///< The built-in tags too.
};

struct Profile {
    std::string name; ///< A built-in name, or the absolute path of a file.
    std::set<std::string> strip;
    std::map<std::string, std::string> defines;
    std::vector<fs::path> files;                     ///< Every file read on the way through `extends`.
    std::map<std::string, std::string> origins = {}; ///< The `FILE:LINE` that names each of `strip`.
};

struct Rules {
    Config config;
    Profile profile;
};

} // namespace solstrip
