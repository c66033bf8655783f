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

/// The names in the condition of the `#if` at this place.
std::vector<std::string> namesInCondition(const Text& text, clang::SourceLocation at);

/// The line that an `#include` was found by, for the mirror to check that it finds the copy.
Include describeInclude(Text& text, Span operand, llvm::StringRef name, clang::FileEntryRef file,
                        llvm::StringRef searched);

/// The whole preprocessor lines of a file.
std::vector<Span> findDirectives(FileId file, const std::string& text);

} // namespace solstrip
