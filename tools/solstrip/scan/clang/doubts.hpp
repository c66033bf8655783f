#pragma once

#include "scan/clang/text.hpp"

namespace clang {
class Preprocessor;
} // namespace clang

namespace solstrip {

class Batch;

/// Records the skipped branches whose conditions depend on which compiler reads them, and the files that these
/// include. `usersIsClang` says that the user's compiler differs from this one at most in its version.
void watchDoubts(clang::Preprocessor& preprocessor, Text& text, Facts& facts, bool usersIsClang, Batch* batch);

} // namespace solstrip
