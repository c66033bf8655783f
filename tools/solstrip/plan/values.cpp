#include "plan/values.hpp"

#include "plan/flow.hpp"
#include "plan/names.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace solstrip {

namespace {

std::optional<std::int64_t> parseNumber(llvm::StringRef text) {
    if (text == "true") return 1;
    if (text == "false" || text == "nullptr" || text == "NULL" || text == "{}") return 0;
    std::int64_t number = 0;
    return text.rtrim("uUlL").getAsInteger(0, number) ? std::nullopt : std::optional(number);
}

/// None where the conversion would wrap: the compiler then works it out from the text.
std::optional<std::int64_t> convert(std::optional<std::int64_t> number, const Entity& to) {
    if (!number || to.bits == 0) return std::nullopt;
    if (to.bits == 1) return *number != 0;
    const bool fits =
        to.is.isUnsigned ? *number >= 0 && llvm::isUIntN(to.bits, *number) : llvm::isIntN(to.bits, *number);
    return fits ? number : std::nullopt;
}

} // namespace

EntityId Values::declaring(EntityId id) const {
    if (id == none || code_.values.contains(id)) return id;
    if (const EntityId pattern = declaring(code_[id].pattern); pattern != none) return pattern;
    for (const EntityId base : code_[id].overrides) {
        if (const EntityId found = declaring(base); found != none) return found;
    }
    return none;
}

/// What a name means where the value was declared: the match in the innermost scope.
EntityId Values::lookUp(EntityId from, std::string_view path) const {
    const std::size_t separator = path.rfind("::");
    const std::vector<EntityId>& candidates =
        code_.named(separator == std::string_view::npos ? path : path.substr(separator + 2));
    for (const EntityId candidate : candidates) {
        if (code_[candidate].kind == Kind::enumerator &&
            llvm::is_contained(code_[from].gives, code_[candidate].parent)) {
            return candidate;
        }
    }
    for (EntityId scope = code_[from].parent;; scope = code_[scope].parent) {
        const std::string prefix = scope == none ? "" : qualifiedName(code_.facts, scope);
        const std::string full = prefix.empty() ? std::string(path) : fmt::format("{}::{}", prefix, path);
        for (const EntityId candidate : candidates) {
            if (!code_[candidate].is.enclosed && qualifiedName(code_.facts, candidate) == full) return candidate;
        }
        if (scope == none) return none;
    }
}

Value Values::resolve(EntityId id, const std::string& text) const {
    const Entity& entity = code_[id];
    Value value{text, parseNumber(text), entity.gives};
    const llvm::StringRef path =
        llvm::StringRef(text).take_while([](char c) { return llvm::isAlnum(c) || c == '_' || c == ':'; });
    if (const EntityId named = value.number || path.empty() ? none : lookUp(id, path); named != none) {
        value.uses.push_back(named);
        if (code_[named].is.constant && path.size() == text.size()) {
            value.number = code_[named].value;
            value.text = std::to_string(*value.number);
        } else if (!code_[named].is.library) {
            value.text = fmt::format("::{}{}", qualifiedName(code_.facts, named), text.substr(path.size()));
        }
    }
    value.number = convert(value.number, entity);
    if (text == "nullptr" && llvm::any_of(entity.gives, [&](EntityId type) { return code_.gone(type); })) {
        value.uses.clear();
    } else if (entity.bits == 1 && value.number && entity.gives.empty()) {
        value.text = *value.number != 0 ? "true" : "false";
    } else if (!entity.type.empty()) {
        value.text = text.starts_with('{') ? fmt::format("[]() -> {} {{ return {}; }}()", entity.type, text)
                                           : fmt::format("static_cast<{}>({})", entity.type, value.text);
    }
    return value;
}

const Value* Values::of(const Node& use) const {
    if (code_.values.empty() || !code_.gone(use.entity) || use.is.writable) return nullptr;
    const Kind kind = code_[use.entity].kind;
    const bool isFunction = kind == Kind::function || kind == Kind::method;
    if (isFunction ? use.shape != Shape::call : use.shape != Shape::reference && use.shape != Shape::member)
        return nullptr;
    const EntityId declared = declaring(use.entity);
    if (declared == none) return nullptr;
    auto known = resolved_.find(use.entity);
    if (known == resolved_.end())
        known = resolved_.emplace(use.entity, resolve(use.entity, code_.values.at(declared))).first;
    return llvm::any_of(known->second.uses, [&](EntityId id) { return code_.gone(id); }) ? nullptr : &known->second;
}

std::optional<std::int64_t> Values::compare(const Node& comparison) const {
    const auto left = fold(comparison[0]);
    const auto right = fold(comparison[1]);
    if (!left && !right) return std::nullopt;
    const Node& other = comparison[left ? 1 : 0];
    if (!(left && right) && (!other.is.constant || touches(other))) return std::nullopt;
    const std::int64_t a = left ? *left : other.value;
    const std::int64_t b = right ? *right : other.value;
    // A negative number may equal a large one once both are unsigned.
    if (std::min(a, b) < 0 && !llvm::isInt<32>(std::max(a, b))) return std::nullopt;
    return (a == b) == (comparison.shape == Shape::equal);
}

std::optional<std::int64_t> Values::fold(const Node& expression) const {
    if (code_.values.empty()) return std::nullopt;
    switch (expression.shape) {
    case Shape::logicalNot: {
        const auto operand = fold(expression[0]);
        return operand ? std::optional<std::int64_t>(*operand == 0) : std::nullopt;
    }
    case Shape::logicalAnd:
    case Shape::logicalOr: {
        const bool decisive = expression.shape == Shape::logicalOr;
        const auto left = fold(expression[0]);
        const auto right = fold(expression[1]);
        if ((left && (*left != 0) == decisive) || (right && (*right != 0) == decisive)) return decisive;
        return left && right ? std::optional<std::int64_t>(!decisive) : std::nullopt;
    }
    case Shape::equal:
    case Shape::notEqual: return compare(expression);
    case Shape::conditional: {
        const auto condition = fold(expression[0]);
        if (!condition) return std::nullopt;
        const Node& chosen = expression[*condition != 0 ? 1 : 2];
        return chosen.is.constant && !touches(chosen) ? chosen.value : fold(chosen);
    }
    default: {
        const Value* value = of(expression);
        return value != nullptr ? value->number : std::nullopt;
    }
    }
}

bool Values::dead(const Node& parent, std::size_t child) const {
    const auto is = [&](std::size_t condition, bool truth) {
        const auto number = fold(parent[condition]);
        return number && (*number != 0) == truth;
    };
    switch (parent.shape) {
    case Shape::markedBlock: return code_.strips(parent.text());
    case Shape::logicalAnd: return child == 1 && is(0, false);
    case Shape::logicalOr: return child == 1 && is(0, true);
    case Shape::conditional: return child >= 1 && is(0, child == 2);
    case Shape::branch: return child >= 2 && is(1, child == 3) && !isJumpedInto(parent[child]);
    case Shape::loop: return child >= 2 && is(1, false) && !isJumpedInto(parent[3]);
    default: return false;
    }
}

bool Values::namesGone(const Node& node) const {
    if (node.shape != Shape::lookup) return code_.gone(node.entity);
    bool any = false;
    for (const Node& candidate : node.children) {
        if (candidate.is.aside || candidate.is.receiver) continue;
        if (!code_.gone(candidate.entity)) return false;
        any = true;
    }
    return any;
}

const Node* Values::need(const Node& node) const {
    if (of(node) != nullptr || (node.shape == Shape::item && code_.gone(node.entity))) return nullptr;
    if (node.shape == Shape::addressOf && code_.gone(node[0].entity)) return &node[0];
    // Of `markers.size()`, the user's own name says more than the library's.
    const bool own = namesGone(node);
    const bool plain =
        own && (node.entity == none || (!code_[node.entity].is.library && node.shape != Shape::temporary));
    if (plain)
        return node.shape == Shape::lookup ? &*std::ranges::find(node.children, Shape::mention, &Node::shape) : &node;
    const bool decided =
        (node.shape == Shape::logicalAnd || node.shape == Shape::logicalOr) && !fold(node[0]) && fold(node);
    const Node* found = nullptr;
    forEachLive(node, [&](const Node& child) {
        const bool candidate = node.shape == Shape::lookup && !child.is.aside && !child.is.receiver;
        const bool discarded = &child == node.children.data() && (decided || node.shape == Shape::comma);
        if (found == nullptr && !candidate && !discarded) found = need(child);
    });
    return found != nullptr || !own ? found : &node;
}

bool Values::touches(const Node& node) const {
    return code_.gone(node.entity) || (node.shape == Shape::markedBlock && code_.strips(node.text())) ||
           std::ranges::any_of(node.children, [&](const Node& child) { return touches(child); });
}

} // namespace solstrip
