#include "plan/residue.hpp"

#include <algorithm>

namespace solstrip {

namespace {

template <class... Parts> Residue join(Parts&&... parts) {
    Residue all;
    ((all += std::forward<Parts>(parts)), ...);
    return all;
}

Residue sequence(Residue first, Residue second) {
    return first.pieces.empty() || second.pieces.empty() ? join(std::move(first), std::move(second))
                                                         : join(std::move(first), ", ", std::move(second));
}

/// Arguments of a call that does nothing, so that the user's compiler gives them the order that it gave before.
Residue asArguments(std::vector<Residue> arguments) {
    if (arguments.size() <= 1) return arguments.empty() ? Residue{} : std::move(arguments.front());
    Residue list;
    for (Residue& argument : arguments) list = sequence(std::move(list), join("(", std::move(argument), ", 0)"));
    return join("[](auto...) {}(", std::move(list), ")");
}

/// Likewise for the two sides of an assignment, whose right comes first.
Residue asAssignment(Residue left, Residue right) {
    return join("(", std::move(left), ", [] { struct Sink { void operator=(int) const {} }; return Sink{}; }()) = (",
                std::move(right), ", 0)");
}

bool isExpression(const Node& node) {
    return node.span && node.shape != Shape::list && node.shape != Shape::item && node.shape != Shape::variable &&
           (node.shape != Shape::other || node.is.written);
}

} // namespace

bool Residue::fits(Span span) const {
    for (const Piece& piece : pieces) {
        if (piece.kept == nullptr) continue;
        if (!span.holds(piece.kept->span)) return false;
        span.begin = piece.kept->span.end;
    }
    return static_cast<bool>(span) || pieces.empty();
}

Residue& Residue::operator+=(std::string text) {
    pieces.push_back({std::move(text), nullptr});
    return *this;
}

Residue& Residue::operator+=(const Node& kept) {
    pieces.push_back({{}, &kept});
    return *this;
}

Residue& Residue::operator+=(Residue more) {
    std::ranges::move(more.pieces, std::back_inserter(pieces));
    if (need == nullptr) need = more.need;
    if (stuck == nullptr) stuck = more.stuck;
    return *this;
}

Residue Residues::whole(const Node& expression) {
    if (const Node* need = values_.need(expression)) return {{}, need, nullptr};
    const Node& made = expression.shape == Shape::temporary ? expression[0] : expression;
    const bool converts = made.is.implicit && made.shape != Shape::conversion;
    if (!isExpression(made) || (converts && made.text().empty())) return {{}, nullptr, &expression};
    if (!converts) return join("(void)(", expression, ")");
    const std::string type(made.text());
    return made.is.braced ? join("(void)(" + type, expression, ")")
                          : join("(void)static_cast<" + type + ">(", expression, ")");
}

Residue Residues::choose(const Node& condition, const Node* whenTrue, const Node* whenFalse) {
    const auto side = [&](const Node* node) { return node != nullptr ? of(*node) : Residue{}; };
    if (const auto number = values_.fold(condition))
        return sequence(of(condition), side(*number != 0 ? whenTrue : whenFalse));
    Residue first = side(whenTrue);
    Residue second = side(whenFalse);
    if (first.empty() && second.empty()) return of(condition);
    if (const Node* need = values_.need(condition)) return {{}, need, nullptr};
    const auto arm = [](Residue residue) {
        return residue.empty() ? join("(void)0") : join("(void)(", std::move(residue), ")");
    };
    return join("(", condition, ") ? ", arm(std::move(first)), " : ", arm(std::move(second)));
}

Residue Residues::of(const Node& expression) {
    if (effects_.own(expression)) return whole(expression);
    Residue operands = ofOperands(expression);
    // A macro may repeat an operand, or hold it in its definition.
    const bool apart = operands.stuck != nullptr || !operands.fits(expression.span);
    const bool keepsMore = apart && operands.need == nullptr && isExpression(expression) &&
                           values_.need(expression) == nullptr && values_.of(expression) == nullptr;
    return keepsMore ? whole(expression) : operands;
}

Residue Residues::ofOperands(const Node& expression) {
    if (expression.shape == Shape::logicalAnd) return choose(expression[0], &expression[1], nullptr);
    if (expression.shape == Shape::logicalOr) return choose(expression[0], nullptr, &expression[1]);
    if (expression.shape == Shape::conditional) return choose(expression[0], &expression[1], &expression[2]);

    std::vector<std::pair<const Node*, Residue>> parts;
    for (const Node& operand : expression.children) {
        if (Residue part = of(operand); !part.empty()) parts.emplace_back(&operand, std::move(part));
    }
    if (parts.size() <= 1) return parts.empty() ? Residue{} : std::move(parts.front().second);
    if (expression.is.rightFirst) return asAssignment(std::move(parts[0].second), std::move(parts[1].second));

    const bool isCall = expression.shape == Shape::call || expression.shape == Shape::construct;
    const bool isOperator =
        !isCall && expression.is.written && expression.shape != Shape::comma && expression.shape != Shape::lambda;
    // The order of a built-in operator's operands is up to the compiler, so the operator stays too.
    if (isOperator && isExpression(expression) && values_.need(expression) == nullptr) return whole(expression);
    std::ranges::stable_partition(parts, [](const auto& part) { return part.first->is.aside; });
    Residue ordered;
    std::vector<Residue> unordered;
    for (auto& [operand, part] : parts) {
        const bool first = operand->is.aside || (operand->is.receiver && !expression.is.unsequenced);
        if (!isCall || expression.is.inOrder || first) {
            ordered = sequence(std::move(ordered), std::move(part));
        } else {
            unordered.push_back(std::move(part));
        }
    }
    return sequence(std::move(ordered), asArguments(std::move(unordered)));
}

} // namespace solstrip
