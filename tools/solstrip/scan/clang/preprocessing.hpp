#pragma once

#include "scan/clang/markers.hpp"

namespace clang {
class Preprocessor;
} // namespace clang

namespace solstrip {

class Batch;

/// Feeds the project's tokens to `tokens` and `markers`, and records includes and the uses of macros.
void watchPreprocessor(clang::Preprocessor& preprocessor, Text& text, Tokens& tokens, Markers& markers, Facts& facts,
                       Batch* batch);

} // namespace solstrip
