#include "plan/names.hpp"
#include "plan/rewriter.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace solstrip {

namespace {

bool isStatement(Shape shape) {
    return shape >= Shape::block && shape <= Shape::attempt;
}

bool isPolymorphic(const Codebase& code, EntityId record, bool onceStripped) {
    return std::ranges::any_of(code.lineage(record), [&](EntityId each) {
        return std::ranges::any_of(code.members[each], [&](EntityId member) {
            return code[member].is.isVirtual && !(onceStripped && code.stripped(member));
        });
    });
}

/// Whether a call that named a stripped override would find something other than the inherited method.
bool rebinds(const Codebase& code, EntityId method) {
    const EntityId inherited = code.inherited(method);
    for (const EntityId record : code.lineage(code[method].parent)) {
        const auto hides = [&](EntityId member) {
            return code[member].name == code[method].name && !code.stripped(member);
        };
        const std::vector<EntityId> above = code.lineage(code[inherited].parent);
        if (std::ranges::find(above, record) == above.end() && std::ranges::any_of(code.members[record], hides))
            return true;
    }
    return code[inherited].is.hidden && !code[method].is.hidden;
}

} // namespace

void Rewriter::keep(const Node& node) {
    if (!node) return;
    if (isStatement(node.shape)) {
        statement(node, Slot::alone);
    } else if (!touched_) {
        keepName(node);
        for (const Node& child : node.children) keep(child);
    } else if (const Value* value = values_.of(node)) {
        substitute(node, *value);
    } else if (values_.namesGone(node) || (node.shape == Shape::addressOf && code_.gone(node[0].entity))) {
        leak(*values_.need(node), Need::value);
    } else if (node.shape == Shape::list) {
        list(node);
    } else if (node.shape == Shape::logicalAnd || node.shape == Shape::logicalOr) {
        logical(node);
    } else if (node.shape == Shape::conditional && values_.fold(node[0])) {
        conditional(node);
    } else if (node.shape == Shape::comma) {
        discard(node[0]);
        keep(node[1]);
    } else {
        keepName(node);
        for (const Node& child : node.children) {
            const bool candidate = node.shape == Shape::lookup && !child.is.aside && !child.is.receiver;
            if (!candidate || !code_.gone(child.entity)) keep(child);
        }
    }
}

void Rewriter::keepToken(const Node& node) {
    if (!node.is.written) return;
    outcome_.keptTokens.push_back(node.at);
    if (node.detail)
        outcome_.keptTokens.insert(outcome_.keptTokens.end(), node.detail->trail.begin(), node.detail->trail.end());
}

void Rewriter::keepName(const Node& node) {
    keepToken(node);
    if (node.shape == Shape::lookup) outcome_.names.push_back({std::string(node.text()), node.at});
    if (node.entity == none) return;
    const bool yields = code_.yields[node.entity];
    outcome_.uses.push_back(
        {yields ? code_.inherited(node.entity) : node.entity, node.at, node.shape != Shape::mention});
    if (yields && node.shape != Shape::mention && rebinds(code_, node.entity)) {
        outcome_.diagnostics.push_back(
            refusal(code_, Code::unsafe, node.at,
                    fmt::format("without {}, this name would not reach the method that it overrides",
                                display(code_.facts, node.entity)),
                    node.entity, "call it through the base class"));
    }
    if (node.shape == Shape::dynamicType && isPolymorphic(code_, node.entity, false) &&
        !isPolymorphic(code_, node.entity, true)) {
        unsafe(node,
               fmt::format("this needs the dynamic type of {}, whose virtual methods are all stripped",
                           display(code_.facts, node.entity)),
               "give the class a virtual destructor");
    }
}

bool Rewriter::goes(const Node& discarded) const {
    return touched_ &&
           (values_.need(discarded) != nullptr || values_.of(discarded) != nullptr || values_.fold(discarded));
}

void Rewriter::discard(const Node& node) {
    if (!goes(node)) {
        keep(node);
    } else if (Residue residue = residues_.of(node); accept(residue)) {
        Residue wrapped;
        wrapped += residue.empty() ? "(void)(0" : "(void)(";
        wrapped += std::move(residue);
        replace(node, node.span, wrapped += ")");
    }
}

void Rewriter::substitute(const Node& node, const Value& value) {
    for (const EntityId used : value.uses) outcome_.uses.push_back({used, node.at});
    Residue operands = residues_.ofOperands(node);
    if (!accept(operands)) return;
    if (operands.empty()) {
        replace(node, value.text);
        return;
    }
    Residue both;
    both += "(";
    both += std::move(operands);
    replace(node, node.span, both += ", " + value.text + ")");
}

void Rewriter::logical(const Node& node) {
    const bool isOr = node.shape == Shape::logicalOr;
    if (values_.fold(node) && !values_.fold(node[0]) && values_.need(node[0]) != nullptr) {
        // The right side decides, so the left one's value is not needed unless the right one has an effect.
        Residue residue = residues_.of(node);
        if (!accept(residue)) return;
        Residue both;
        both += "(";
        const bool evaluates = !residue.empty();
        both += std::move(residue);
        replace(node, node.span, both += fmt::format("{}{})", evaluates ? ", " : "", isOr));
        return;
    }
    keepToken(node);
    keep(node[0]);
    if (values_.dead(node, 1)) {
        replace(node[1], isOr ? "true" : "false", firstGone(node[0]));
    } else {
        keep(node[1]);
    }
}

void Rewriter::conditional(const Node& node) {
    Residue condition = residues_.of(node[0]);
    if (!accept(condition)) return;
    const bool evaluates = !condition.empty();
    Residue chosen;
    chosen += node.text().empty() ? "(" : fmt::format("static_cast<{}>((", node.text());
    chosen += std::move(condition);
    chosen += evaluates ? ", " : "";
    chosen += node[values_.dead(node, 1) ? 2 : 1];
    replace(node, node.span, chosen += node.text().empty() ? ")" : "))");
}

void Rewriter::list(const Node& node) {
    for (const Node& item : node.children) {
        if (item.shape == Shape::item && code_.gone(item.entity)) {
            dropItem(item);
        } else {
            keep(item);
        }
    }
    cutItems(node, !node.is.braced);
}

void Rewriter::dropItem(const Node& item) {
    const Node* value = &item[0];
    const bool marked = code_.status(item.entity) == Status::marked;
    if (marked && item.is.implicit) return;
    if (value->shape == Shape::variable) value = &(*value)[0];
    if (value->shape == Shape::temporary) value = &(*value)[0];
    // Making the object belongs to the field, and the operands to the code that gives them.
    const bool makes =
        value->shape == Shape::construct || value->shape == Shape::cleanup || value->shape == Shape::defaulted;
    const Residue residue = makes ? residues_.ofOperands(*value) : residues_.of(*value);
    if (!marked && ((makes && effects_.own(*value)) || (item.is.implicit && !residue.empty()))) {
        outcome_.diagnostics.push_back(leakAtDeclaration(code_, item.entity, code_[item.entity].place));
    } else if (accept(residue) && !residue.empty()) {
        unsafe(item,
               fmt::format("this initializer of {} has an effect, which would be lost with it",
                           display(code_.facts, item.entity)),
               "evaluate it before, or assign the field in a statement");
    }
}

void Rewriter::cutItems(const Node& list, bool opened) {
    std::vector<ListEntry> entries;
    for (const Node& item : list.children) {
        if (item.shape != Shape::item || item.is.implicit) continue;
        entries.push_back({{item.span, item[1].span, item[2].span}, code_.gone(item.entity)});
        if (entries.back().removed && !item.span) {
            replace(item, "");
            return;
        }
    }
    for (const Cut& each : cutList(entries, opened)) cut(each.span, {}, each.whole, firstGone(list));
}

} // namespace solstrip
