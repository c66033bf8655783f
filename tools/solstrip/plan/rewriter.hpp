#pragma once

#include "plan/cuts.hpp"
#include "plan/messages.hpp"
#include "plan/residue.hpp"

namespace solstrip {

struct Use {
    EntityId entity = none;
    Place place;
    bool evaluated = false;
};

/// What becomes of an entity's code if the entity is kept.
struct Outcome {
    std::vector<Cut> cuts;
    std::vector<Place> keptTokens;
    std::vector<Use> uses;    ///< Those that are left.
    std::vector<Probe> names; ///< Those that only an instantiation resolves.
    std::vector<Diagnostic> diagnostics;
    bool idle = true; ///< Nothing is left that a call would be made for.
};

/// Takes the uses of stripped code out of kept code. Statements are in rewriter_statements.cpp, expressions and lists
/// in rewriter_expressions.cpp.
class Rewriter {
public:
    Rewriter(const Codebase& code, const Values& values, Effects& effects, EntityId entity)
        : code_(code), values_(values), effects_(effects), residues_(values, effects), entity_(entity) {}

    Outcome run() &&;

private:
    /// Where a statement stands, which decides what must take its place.
    enum class Slot : std::uint8_t { inBlock, alone, header };

    /// Returns whether any text is left.
    bool statement(const Node& node, Slot slot);
    /// `condition` is that of the switch whose body it is.
    void block(const Node& node, const Node& condition = {});
    [[nodiscard]] bool isEntered(const Node& label, const Node& block, std::optional<std::int64_t> chosen) const;
    [[nodiscard]] bool isRemoved(const Node& label) const;
    [[nodiscard]] bool losesNextLabel(std::span<const Node> rest) const;
    /// Either the switch's `condition` or the earlier `stop` keeps control from it.
    void dropUnreachable(const Node& node, Slot slot, bool announce, const Node& condition, const Node& stop);
    void label(const Node& node);
    bool control(const Node& node, Slot slot);
    bool steered(const Node& node, const Node& need, Slot slot);
    void parts(const Node& node);
    bool expressionStatement(const Node& node, const Node& expression, Slot slot);
    bool declaration(const Node& node, Slot slot);
    Residue dropVariable(const Node& variable);
    bool hollow(const Node& node);
    [[nodiscard]] bool holdsSteeredJump(const Node& node) const;
    bool remove(const Node& node, Slot slot, Residue residue = {});

    void keep(const Node& node);
    void keepToken(const Node& node);
    void keepName(const Node& node);
    [[nodiscard]] bool goes(const Node& discarded) const;
    void discard(const Node& node);
    void substitute(const Node& node, const Value& value);
    void logical(const Node& node);
    void conditional(const Node& node);
    void list(const Node& node);
    void dropItem(const Node& item);
    void cutItems(const Node& list, bool opened);

    /// Reports the residue's failure, if any, and returns whether it can be used.
    bool accept(const Residue& residue);
    /// `cause` is for dead code, which goes for something outside it. Other code names its own cause.
    void replace(const Node& node, Span span, const Residue& residue, EntityId cause = none);
    void replace(const Node& node, std::string text, EntityId cause = none);
    void cut(Span span, std::string text, Span whole, EntityId cause);
    [[nodiscard]] EntityId firstGone(const Node& node) const;
    void leak(const Node& use, Need need);
    void unsafe(const Node& node, std::string message, std::string remedy);

    const Codebase& code_;
    const Values& values_;
    Effects& effects_;
    Residues residues_;
    EntityId entity_;
    bool synthetic_ = false;
    bool touched_ = false; ///< The body at hand names stripped code.
    Outcome outcome_;
};

} // namespace solstrip
