#include "plan/rewriter.hpp"

#include "plan/flow.hpp"
#include "plan/names.hpp"

#include <fmt/format.h>

#include <utility>

namespace solstrip {

Outcome Rewriter::run() && {
    const Entity& entity = code_[entity_];
    for (const Body& body : entity.bodies) {
        synthetic_ = body.synthetic;
        touched_ = values_.touches(body.root);
        if (entity.kind == Kind::enumerator && touched_ && entity.is.constant) {
            replace(body.root, std::to_string(entity.value));
            continue;
        }
        keep(body.root);
        if (touched_ && entity.is.returnsValue && !completes(nullptr, body.root) && completes(&values_, body.root)) {
            outcome_.diagnostics.push_back(
                refusal(code_, Code::unsafe, body.root.at,
                        fmt::format("without its stripped code, {} could reach its end and return nothing",
                                    display(code_.facts, entity_)),
                        firstGone(body.root), "add the return that the stripped program is to take"));
        }
    }
    return std::move(outcome_);
}

bool Rewriter::accept(const Residue& residue) {
    if (residue.need != nullptr) {
        leak(*residue.need, effects_.own(*residue.need) ? Need::effect : Need::value);
    } else if (residue.stuck != nullptr) {
        unsafe(*residue.stuck, "this operand of stripped code has an effect, but cannot be evaluated by itself",
               "evaluate it into a variable first");
    }
    return !residue.failed();
}

void Rewriter::replace(const Node& node, std::string text, EntityId cause) {
    Residue residue;
    replace(node, node.span, residue += std::move(text), cause);
}

/// The pieces that stay are left where they are, so that their lines do not change, and the gaps get the new text.
void Rewriter::replace(const Node& node, Span span, const Residue& residue, EntityId cause) {
    if (synthetic_) return;
    if (!span || !residue.fits(span)) {
        unsafe(node, "this use of stripped code is not one piece of text that could be rewritten",
               "write it without the macro, or put it in a SOL_BLOCK");
        return;
    }
    if (cause == none) cause = firstGone(node);
    std::string text;
    std::uint32_t position = span.begin;
    for (const Piece& piece : residue.pieces) {
        text += piece.text;
        if (piece.kept == nullptr) continue;
        cut({span.file, position, piece.kept->span.begin}, std::exchange(text, {}), span, cause);
        position = piece.kept->span.end;
        keep(*piece.kept);
    }
    cut({span.file, position, span.end}, std::move(text), span, cause);
    if (node.shape == Shape::markedBlock && !outcome_.cuts.empty()) outcome_.cuts.back().block = node.text();
}

void Rewriter::cut(Span span, std::string text, Span whole, EntityId cause) {
    if (synthetic_ || (span.begin == span.end && text.empty())) return;
    // Two insertions at one place would otherwise look like a disagreement.
    if (Cut* last = outcome_.cuts.empty() ? nullptr : &outcome_.cuts.back();
        last != nullptr && last->span == span && span.begin == span.end && last->whole != whole) {
        last->text += text;
        return;
    }
    outcome_.cuts.push_back({span, std::move(text), whole, cause, false});
}

EntityId Rewriter::firstGone(const Node& node) const {
    if (code_.gone(node.entity) && !code_[node.entity].is.library) return node.entity;
    for (const Node& child : node.children) {
        if (const EntityId found = firstGone(child); found != none) return found;
    }
    return code_.gone(node.entity) ? node.entity : none;
}

void Rewriter::leak(const Node& use, Need need) {
    Diagnostic error = leakAtUse(code_, entity_, use, need);
    if (!error.place) error.place = code_[entity_].place;
    outcome_.diagnostics.push_back(std::move(error));
}

void Rewriter::unsafe(const Node& node, std::string message, std::string remedy) {
    outcome_.diagnostics.push_back(refusal(code_, Code::unsafe, node.at ? node.at : code_[entity_].place,
                                           std::move(message), firstGone(node), std::move(remedy)));
}

} // namespace solstrip
