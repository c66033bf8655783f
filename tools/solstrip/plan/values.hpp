#pragma once

#include "plan/codebase.hpp"

namespace solstrip {

/// What stands in for a stripped function or variable.
struct Value {
    std::string text; ///< Means the same in any scope.
    std::optional<std::int64_t> number;
    std::vector<EntityId> uses;
};

/// Declared values, what they make dead, and what kept code still needs of stripped code in spite of them.
class Values {
public:
    explicit Values(const Codebase& code) : code_(code) {}

    /// What replaces this use, if it is one that a value can replace.
    [[nodiscard]] const Value* of(const Node& use) const;
    /// The expression's number, if a declared value decides it. Its operands may still have effects.
    [[nodiscard]] std::optional<std::int64_t> fold(const Node& expression) const;
    /// Whether the child can never run.
    [[nodiscard]] bool dead(const Node& parent, std::size_t child) const;
    /// Whether the node names something that is gone.
    [[nodiscard]] bool namesGone(const Node& node) const;
    /// The first use of stripped code that evaluating the node cannot do without.
    [[nodiscard]] const Node* need(const Node& node) const;
    /// Whether anything in the node is stripped.
    [[nodiscard]] bool touches(const Node& node) const;

    template <class Visit> void forEachLive(const Node& node, const Visit& visit) const {
        for (std::size_t child = 0; child < node.children.size(); ++child) {
            if (node[child] && !dead(node, child)) visit(node[child]);
        }
    }

private:
    [[nodiscard]] EntityId declaring(EntityId id) const;
    [[nodiscard]] Value resolve(EntityId id, const std::string& text) const;
    [[nodiscard]] EntityId lookUp(EntityId from, std::string_view path) const;
    [[nodiscard]] std::optional<std::int64_t> compare(const Node& comparison) const;

    const Codebase& code_;
    mutable std::map<EntityId, Value> resolved_;
};

} // namespace solstrip
