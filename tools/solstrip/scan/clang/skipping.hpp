#pragma once

#include "scan/clang/text.hpp"
#include "scan/part.hpp"

namespace clang {
class Decl;
class Preprocessor;
} // namespace clang

namespace solstrip {

/// Whether a scan of this depth can do without the function's body, whose first token the parser has just read.
bool canSkipBody(const clang::Decl& function, Depth depth, clang::Preprocessor& preprocessor, Text& text);

} // namespace solstrip
