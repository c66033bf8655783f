#pragma once

#include "project/project.hpp"
#include "scan/facts.hpp"

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/DenseMap.h>

namespace solstrip {

/// Turns Clang's locations into places and spans, and lists the files that they lie in.
class Text {
public:
    Text(const clang::SourceManager& sources, const clang::LangOptions& language, const Project& project,
         fs::path directory, std::vector<File>& files);

    [[nodiscard]] const clang::SourceManager& sources() const { return sources_; }
    [[nodiscard]] const clang::LangOptions& language() const { return language_; }

    [[nodiscard]] const Project& project() const { return project_; }
    /// Absolute, with links resolved.
    [[nodiscard]] fs::path resolve(llvm::StringRef path) const;
    FileId file(clang::FileEntryRef entry);
    FileId file(clang::FileID id);
    [[nodiscard]] bool owned(FileId file) const { return file != none && files_[file].owned; }
    bool owned(clang::SourceLocation location);

    /// Where a person would look for the token: in a macro's argument, or else at its invocation.
    Place place(clang::SourceLocation location);
    std::vector<Place> trail(clang::SourceLocation location);

    /// The text that gives exactly these tokens: in a file's code if possible, or else in a macro's definition.
    Span span(clang::SourceRange tokens);
    Span span(clang::CharSourceRange characters);

private:
    Span spanInDefinition(clang::SourceLocation begin, clang::SourceLocation end);
    void extendTrail(clang::SourceLocation location, std::vector<Place>& trail);

    const clang::SourceManager& sources_;
    const clang::LangOptions& language_;
    const Project& project_;
    fs::path directory_;
    std::vector<File>& files_;
    llvm::DenseMap<const clang::FileEntry*, FileId> byEntry_;
    llvm::DenseMap<clang::FileID, FileId> byId_;
};

} // namespace solstrip
