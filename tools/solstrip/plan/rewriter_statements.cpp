#include "plan/flow.hpp"
#include "plan/rewriter.hpp"

#include <algorithm>
#include <utility>

namespace solstrip {

namespace {

constexpr const char* unreachable = "__builtin_unreachable();";

bool isLabel(const Node& node) {
    return node.shape == Shape::caseLabel || node.shape == Shape::gotoLabel;
}

bool isControl(const Node& node) {
    return node.shape >= Shape::branch && node.shape <= Shape::choice;
}

/// Whether the statement's text is where it is used, and not in a macro's definition.
bool isWrittenInPlace(const Node& node) {
    return node.span.holds(node.at);
}

/// The expression of `e;`, of `{ e; }` or of `do { e; } while (0);`, as macros wrap it.
const Node* soleExpression(const Node& node) {
    if (node.shape == Shape::statement) return &node[0];
    if (node.shape == Shape::block && node.children.size() == 1) return soleExpression(node[0]);
    const bool once = node.shape == Shape::doLoop && node[1].is.constant && node[1].value == 0;
    return once ? soleExpression(node[3]) : nullptr;
}

Residue only(std::string text) {
    Residue residue;
    return std::move(residue += std::move(text));
}

} // namespace

bool Rewriter::statement(const Node& node, Slot slot) {
    if (touched_ && node.is.fromMacro && isWrittenInPlace(node) && node.shape != Shape::declaration &&
        slot != Slot::header) {
        // Removing the invocation spares the macro's other expansions.
        if (const Node* sole = soleExpression(node); sole != nullptr && goes(*sole))
            return expressionStatement(node, *sole, slot);
        if ((isControl(node) || node.shape == Shape::block) && values_.touches(node) && hollow(node))
            return remove(node, slot);
    }
    if (isControl(node)) return control(node, slot);
    switch (node.shape) {
    case Shape::absent: return false;
    case Shape::block: block(node); return true;
    case Shape::markedBlock: return values_.dead(node, 0) ? remove(node, slot) : statement(node[0], slot);
    case Shape::statement: return expressionStatement(node, node[0], slot);
    case Shape::declaration: return declaration(node, slot);
    case Shape::returnJump:
        keepToken(node);
        outcome_.idle = outcome_.idle && (!node[0] || (node[0].is.isVoid && goes(node[0]) && !effects_.any(node[0])));
        if (node[0].is.isVoid) {
            discard(node[0]);
        } else {
            keep(node[0]);
        }
        return true;
    default:
        outcome_.idle = outcome_.idle && node.shape != Shape::attempt && node.shape != Shape::effect;
        keepToken(node);
        for (const Node& child : node.children) keep(child);
        return true;
    }
}

bool Rewriter::remove(const Node& node, Slot slot, Residue residue) {
    const bool left = !residue.pieces.empty();
    outcome_.idle = outcome_.idle && !left;
    for (const Piece& piece : residue.pieces) {
        if (piece.kept == nullptr || synthetic_) continue;
        const Span span = piece.kept->span;
        outcome_.diagnostics.push_back({span.start(),
                                        Code::keptEffect,
                                        Severity::note,
                                        "this operand of stripped code may have an effect, and is still evaluated",
                                        span.end - span.begin,
                                        {}});
    }
    if (node.shape == Shape::statement && !isWrittenInPlace(node) && node[0].span) {
        replace(node, node[0].span, left ? residue : only("(void)0"));
        return true;
    }
    replace(node, node.span, residue += left || slot == Slot::header ? ";" : slot == Slot::alone ? "{}" : "");
    return left || slot != Slot::inBlock;
}

bool Rewriter::expressionStatement(const Node& node, const Node& expression, Slot slot) {
    if (!goes(expression)) {
        outcome_.idle = false;
        keep(expression);
        return true;
    }
    Residue residue = residues_.of(expression);
    return !accept(residue) || remove(node, slot, std::move(residue));
}

Residue Rewriter::dropVariable(const Node& variable) {
    if (code_.status(variable.entity) == Status::marked) return {};
    Residue residue = residues_.of(variable[0]);
    if (!residue.failed() && !effects_.own(variable[1]) && (residue.empty() || !code_[variable.entity].is.lasting))
        return residue;
    outcome_.diagnostics.push_back(leakAtDeclaration(code_, variable.entity, variable.at));
    return {};
}

bool Rewriter::declaration(const Node& node, Slot slot) {
    const auto gone = [&](const Node& item) { return code_.gone(item.entity); };
    const bool allGo = !node.children.empty() && std::ranges::all_of(node.children, gone);
    Residue all;
    for (const Node& item : node.children) {
        if (!gone(item)) {
            outcome_.idle = false;
            keep(item[0]);
        } else if (Residue residue = dropVariable(item[0]); !residue.empty() && !allGo) {
            unsafe(item[0], "this variable's initializer has an effect, but shares its statement with kept variables",
                   "declare it in a statement of its own");
        } else if (!residue.empty()) {
            all += all.empty() ? "" : ", ";
            all += std::move(residue);
        }
    }
    if (allGo) return remove(node, slot, std::move(all));
    if (touched_) cutItems(node, false);
    return true;
}

bool Rewriter::hollow(const Node& node) {
    return !isJumpedInto(node) && !jumpsOut(values_, node) && !effects_.any(node);
}

bool Rewriter::holdsSteeredJump(const Node& node) const {
    if (isControl(node) && values_.need(node[1]) != nullptr && jumpsOut(values_, node)) return true;
    return std::ranges::any_of(node.children, [&](const Node& child) { return holdsSteeredJump(child); });
}

bool Rewriter::control(const Node& node, Slot slot) {
    if (touched_) {
        if (const Node* need = values_.need(node[1])) return steered(node, *need, slot);
        if (node.shape != Shape::branch && holdsSteeredJump(node) && hollow(node)) return remove(node, slot);
    }
    const bool loops = node.shape == Shape::loop || node.shape == Shape::doLoop;
    // Only a hook's idleness is asked for.
    outcome_.idle = outcome_.idle && !loops && code_[entity_].is.isVirtual && !effects_.any(node[1]);
    keepToken(node);
    statement(node[0], Slot::header);
    keep(node[1]);
    parts(node);
    return true;
}

bool Rewriter::steered(const Node& node, const Node& need, Slot slot) {
    if (hollow(node)) return remove(node, slot);
    const bool once = node.shape == Shape::branch || node.shape == Shape::choice;
    const auto isHollow = [&](const Node& part) { return !effects_.any(part); };
    if (once && !node[0] && !isJumpedInto(node) && !jumpsOut(values_, node) &&
        std::all_of(node.children.begin() + 2, node.children.end(), isHollow)) {
        Residue residue = residues_.of(node[1]);
        return !accept(residue) || remove(node, slot, std::move(residue));
    }
    leak(need, Need::condition);
    parts(node);
    return true;
}

/// What follows the condition.
void Rewriter::parts(const Node& node) {
    if (node.shape == Shape::choice) {
        block(node[2], node[1]);
        return;
    }
    for (std::size_t index = 2; index < node.children.size(); ++index) {
        const Node& part = node[index];
        const bool isStep = index == 2 && node.shape != Shape::branch;
        if (!part) continue;
        if (values_.dead(node, index)) {
            // Saying so spares the compiler's warnings about paths that no longer return.
            replace(part,
                    isStep                     ? "(void)0"
                    : completes(nullptr, part) ? "{}"
                                               : std::string("{ ") + unreachable + " }",
                    firstGone(node[1]));
        } else if (!isStep) {
            statement(part, Slot::alone);
        } else if (part.span || !goes(part)) {
            discard(part);
        }
    }
}

bool Rewriter::isRemoved(const Node& label) const {
    return label.shape == Shape::caseLabel && label.children.size() == 1 && code_.gone(label[0].entity) &&
           code_[label[0].entity].kind == Kind::enumerator;
}

bool Rewriter::isEntered(const Node& label, const Node& block, std::optional<std::int64_t> chosen) const {
    if (isRemoved(label)) return false;
    if (!chosen || label.shape != Shape::caseLabel) return true;
    const auto isKnown = [&](const Node& each) {
        return each.children.size() == 1 && each[0].is.constant && !values_.touches(each);
    };
    if (!label.children.empty()) return !isKnown(label) || label[0].value == *chosen;
    return std::ranges::none_of(block.children, [&](const Node& each) {
        return each.shape == Shape::caseLabel && isKnown(each) && each[0].value == *chosen;
    });
}

void Rewriter::label(const Node& node) {
    if (isRemoved(node)) {
        replace(node, "");
        return;
    }
    keepToken(node);
    for (const Node& value : node.children) keep(value);
}

bool Rewriter::losesNextLabel(std::span<const Node> rest) const {
    const auto next = std::ranges::find_if(rest, [&](const Node& later) { return !isRemoved(later); });
    return next != rest.begin() && (next == rest.end() || !isLabel(*next));
}

void Rewriter::dropUnreachable(const Node& node, Slot slot, bool announce, const Node& condition, const Node& stop) {
    const EntityId cause = firstGone(values_.fold(condition) ? condition : stop);
    replace(node, announce ? unreachable : slot == Slot::alone ? "{}" : "", cause);
}

void Rewriter::block(const Node& node, const Node& condition) {
    const std::optional<std::int64_t> chosen = values_.fold(condition);
    bool reachable = node.children.empty() || !isLabel(node[0]) || !(chosen || isRemoved(node[0]));
    bool dropping = false;    // What is unreachable was not so before.
    bool needsText = false;   // A label, or a body without braces, waits for a statement.
    bool announces = false;   // The compiler cannot tell that the next statement is unreachable.
    const Node* stop = &node; // The last label or statement that was not dropped.
    for (auto each = node.children.begin(); each != node.children.end(); ++each) {
        if (isLabel(*each)) {
            reachable = reachable || isEntered(*each, node, chosen);
            dropping = !reachable;
            stop = &*each;
            label(*each);
            needsText = needsText || !isRemoved(*each) || !node.is.braced;
            announces = announces || !isRemoved(*each);
            continue;
        }
        const auto rest = std::span(each + 1, node.children.end());
        const bool usedLater = each->shape == Shape::declaration && std::ranges::any_of(rest, isLabel);
        const bool fallsNowhere = each->shape == Shape::fallthrough && losesNextLabel(rest);
        const Slot slot = needsText || !node.is.braced ? Slot::alone : Slot::inBlock;
        if (dropping && !usedLater && !isJumpedInto(*each)) {
            dropUnreachable(*each, slot, std::exchange(announces, false), condition, *stop);
            needsText = false;
            continue;
        }
        needsText = !(fallsNowhere ? remove(*each, slot) : statement(*each, slot)) && needsText;
        announces = false;
        if (!touched_) continue;
        const bool goesOn = completes(&values_, *each);
        reachable = (reachable || isJumpedInto(*each)) && goesOn;
        announces = !goesOn && completes(nullptr, *each);
        dropping = !reachable && (dropping || announces);
        stop = &*each;
    }
}

} // namespace solstrip
