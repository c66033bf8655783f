#pragma once

#include "plan/effects.hpp"

namespace solstrip {

/// New text, or else a part of the old that stays where it is.
struct Piece {
    std::string text;
    const Node* kept = nullptr;
};

/// What must still be evaluated of an expression whose value is not wanted.
struct Residue {
    std::vector<Piece> pieces;   ///< An expression, with its kept parts in the order of the source. Or nothing.
    const Node* need = nullptr;  ///< Stripped code that an effect depends on.
    const Node* stuck = nullptr; ///< An effect that has no text to keep.

    [[nodiscard]] bool failed() const { return need != nullptr || stuck != nullptr; }
    [[nodiscard]] bool empty() const { return pieces.empty() && !failed(); }

    /// Whether the kept parts stand within the span, one after the other.
    [[nodiscard]] bool fits(Span span) const;

    Residue& operator+=(std::string text);
    Residue& operator+=(const Node& kept);
    Residue& operator+=(Residue more);
};

class Residues {
public:
    Residues(const Values& values, Effects& effects) : values_(values), effects_(effects) {}

    Residue of(const Node& expression);
    /// As `of`, but without the node's own operation.
    Residue ofOperands(const Node& expression);

private:
    Residue whole(const Node& expression);
    Residue choose(const Node& condition, const Node* whenTrue, const Node* whenFalse);

    const Values& values_;
    Effects& effects_;
};

} // namespace solstrip
