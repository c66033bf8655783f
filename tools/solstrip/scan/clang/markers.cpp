#include "scan/clang/markers.hpp"

#include <clang/AST/Attr.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/StringSwitch.h>

namespace solstrip {

void Markers::notice(const clang::Token& token) {
    if (token.isNot(clang::tok::identifier) || !token.getLocation().isMacroID()) return;
    if (token.getIdentifierInfo()->getName() != "annotate") return;
    const clang::SourceLocation origin = text_.sources().getTopMacroCallerLoc(token.getLocation());
    if (origin.isMacroID() &&
        clang::Lexer::getImmediateMacroName(origin, text_.sources(), text_.language()) == "SOLSTRIP_MARK") {
        pending_.insert(tokens_.size() - 1);
    }
}

std::optional<Marker> Markers::read(const clang::Attr& attribute) {
    const auto* annotation = llvm::dyn_cast<clang::AnnotateAttr>(&attribute);
    llvm::StringRef words = annotation != nullptr ? annotation->getAnnotation() : "";
    if (!words.consume_front("solstrip ")) return std::nullopt;
    const auto [role, operands] = words.split(' ');
    const auto [tag, value] = operands.split(' ');
    using enum Marker::Role;
    Marker marker;
    marker.role = llvm::StringSwitch<Marker::Role>(role)
                      .Case("block", block)
                      .Case("keep", keep)
                      .Case("hooks", hooks)
                      .Case("property", property)
                      .Default(only);
    marker.tag = tag;
    if (!value.empty()) marker.value = value;
    marker.place = text_.place(attribute.getLocation());
    return marker;
}

void Markers::accept(const clang::Attr& attribute, const Marker& marker) {
    // The attribute's location is that of `clang` or of `annotate`.
    const Tokens::Index index = tokens_.find(attribute.getLocation());
    const bool first = pending_.erase(index) + pending_.erase(index + 2) > 0;
    if (first && (marker.role == Marker::Role::only || marker.role == Marker::Role::block)) {
        facts_.markers.push_back(marker);
    }
}

void Markers::reportMisplaced(llvm::function_ref<bool(clang::SourceLocation)> counts) {
    for (const Tokens::Index index : pending_) {
        if (!counts(tokens_.location(index))) continue;
        Diagnostic& misplaced = facts_.diagnostics.emplace_back();
        misplaced.place = text_.place(tokens_.location(index));
        misplaced.message = "this marker is misplaced, and marks nothing";
        misplaced.notes.push_back({{},
                                   "SOL_BLOCK stands before a braced block, SOL_HOOKS on a class, SOL_PROPERTY on a "
                                   "field, SOL_ONLY_OR on a function or variable, and SOL_ONLY on a declaration"});
    }
}

} // namespace solstrip
