#pragma once

#include "scan/clang/text.hpp"

namespace clang {
class PragmaHandler;
class Preprocessor;
} // namespace clang

namespace solstrip {

/// Puts the handler in the place of Clang's own of that name.
void replacePragma(clang::Preprocessor& preprocessor, llvm::StringRef space,
                   std::unique_ptr<clang::PragmaHandler> handler);

/// The names in the condition of the `#if` at this place.
std::vector<std::string> namesInCondition(const Text& text, clang::SourceLocation at);

/// The line that an `#include` was found by, for the mirror to check that it finds the copy.
Include describeInclude(Text& text, Span operand, llvm::StringRef name, clang::FileEntryRef file,
                        llvm::StringRef searched);

/// The whole preprocessor lines of a file.
std::vector<Span> findDirectives(FileId file, const std::string& text);

} // namespace solstrip
