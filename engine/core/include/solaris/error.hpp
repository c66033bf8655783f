#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace solaris {

struct SourceLine {
    std::string_view file;
    unsigned line = 0;
};

/// The only exception that the engine throws. Its text is ready to be shown: place, cause and remedy.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    Error(SourceLine where, std::string_view message);
};

/// An exception that came out of a hook, with the names of the hook and the object.
class HookError : public Error {
public:
    using Error::Error;
};

/// `file:line: message`, the form that editors and terminals turn into a link.
std::string locate(SourceLine where, std::string_view message);

/// `a, b, c`, or `none`: the choices that a message offers.
std::string listOf(const std::vector<std::string>& items);

} // namespace solaris
