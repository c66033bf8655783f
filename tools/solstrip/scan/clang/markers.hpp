#pragma once

#include "scan/clang/tokens.hpp"

#include <set>

namespace clang {
class Attr;
} // namespace clang

namespace solstrip {

/// Reads markers from attributes, and makes sure that none was written where it marks nothing.
class Markers {
public:
    Markers(Text& text, const Tokens& tokens, Facts& facts) : text_(text), tokens_(tokens), facts_(facts) {}

    /// Call it for each token, once Tokens has it.
    void notice(const clang::Token& token);

    /// None for any other attribute.
    std::optional<Marker> read(const clang::Attr& attribute);
    /// Records that the marker stands in a place that it is meant for.
    void accept(const clang::Attr& attribute, const Marker& marker);

    /// Of those in text that counts.
    void reportMisplaced(llvm::function_ref<bool(clang::SourceLocation)> counts);

private:
    Text& text_;
    const Tokens& tokens_;
    Facts& facts_;
    std::set<Tokens::Index> pending_;
};

} // namespace solstrip
