#pragma once

#include "scan/files.hpp"

#include <memory>
#include <optional>

namespace solstrip {

using EntityId = std::uint32_t;

/// The shapes of code that stripping tells apart. A child that the code leaves out is `absent`.
enum class Shape : std::uint8_t {
    absent,

    block,       ///< Statements. A label is a sibling of the statement that it stands before.
    markedBlock, ///< [block]; the text is its tag.
    statement,   ///< [expression]
    declaration, ///< [item...], each holding a `variable`, or a `mention` of a local type.
    branch,      ///< [init, condition, then, else]
    loop,        ///< [init, condition, step, body]
    doLoop,      ///< As `loop`, but the body runs first.
    choice,      ///< A switch: [init, condition, block]
    caseLabel,   ///< [expression], or nothing for `default`.
    gotoLabel,   ///< The text is its name, and the value counts all that name it.
    gotoJump,    ///< The text is its label's name.
    breakJump,
    continueJump,
    returnJump, ///< [expression]
    fallthrough,
    nullStatement,
    attempt, ///< A try block: [block, then each handler's variable and block]

    variable,  ///< Declares the entity: [initializer, cleanup, what else it needs...]
    list,      ///< Items between commas.
    item,      ///< Belongs to the entity (a field, base or variable): [value, separator before, separator after]
    separator, ///< A comma, or the colon that opens a list.

    literal,   ///< The text holds the bytes of a string.
    reference, ///< Names a variable, function or enumerator.
    mention,   ///< Names something without evaluating it.
    lookup,    ///< In a template, a name that is resolved later: [receiver if any, each candidate so far, asides...]
    self,
    member, ///< The entity is a field or base of [object].
    dereference,
    addressOf,
    call,      ///< [arguments..., asides...]. The receiver, if any, is the first argument.
    construct, ///< As `call`, with an absent receiver.
    temporary, ///< [value], destroyed by the entity.
    cleanup,   ///< The entity, a destructor, runs on the variable or item that holds this node.
    defaulted, ///< The default initializer of the entity, a field.
    allocate,  ///< The entity is its `operator new`: [initializer, placement arguments..., asides...]
    release,   ///< [object], which the entity destroys.
    assign,    ///< [target, value]
    modify,    ///< Compound assignment, increment or decrement: [target, value or nothing]
    logicalAnd,
    logicalOr,
    logicalNot,
    equal,
    notEqual,
    conditional, ///< [condition, then, else]; the text is its type if a branch has another.
    comma,
    lambda,      ///< The entity is its class: [list of captures]
    dynamicType, ///< `dynamic_cast` or `typeid` on an object of the entity.
    conversion,  ///< The same object or address under another type: [operand, mentions...]
    effect,      ///< A throw, a volatile access, assembly or a suspension.
    other,       ///< Computes a value from its children, with no effect of its own.
};

/// What few nodes have.
struct NodeDetail {
    std::string text;
    std::vector<Place> trail; ///< Where the node's token stands in the definitions of the macros that it came through.

    bool operator==(const NodeDetail&) const = default;
};

struct NodeTraits {
    bool written : 1 = false;   ///< `at` is a token of this node alone, so keeping the node keeps that text.
    bool implicit : 1 = false;  ///< The compiler added it. For a conversion, the text spells its type.
    bool fromMacro : 1 = false; ///< It begins inside a macro's expansion.
    bool lvalue : 1 = false;    ///< Its user gets the object, not a copy of the value.
    bool writable : 1 = false;  ///< An lvalue that is not const.
    bool handle : 1 = false;    ///< A pointer, or a library's iterator, view or shared pointer.
    bool isVoid : 1 = false;
    bool receiver : 1 = false;
    bool aside : 1 = false;       ///< Not an argument: a callee, a qualifier or an allocator.
    bool dispatched : 1 = false;  ///< A virtual call.
    bool inOrder : 1 = false;     ///< A call whose arguments are evaluated from left to right.
    bool rightFirst : 1 = false;  ///< An assignment operator.
    bool unsequenced : 1 = false; ///< An operator whose receiver is evaluated as any other argument.
    bool noReturn : 1 = false;
    bool constant : 1 = false; ///< `value` holds its value.
    bool braced : 1 = false;   ///< A block, list or initializer between brackets of its own.

    bool operator==(const NodeTraits&) const = default;
};

/// A statement or an expression.
struct Node {
    Shape shape = Shape::absent;
    NodeTraits is;
    EntityId entity = none;
    Span span; ///< A statement's includes its semicolon.
    Place at;
    std::int64_t value = 0;
    std::unique_ptr<NodeDetail> detail;
    std::vector<Node> children;

    explicit operator bool() const { return shape != Shape::absent; }
    const Node& operator[](std::size_t index) const { return children[index]; }

    [[nodiscard]] std::string_view text() const { return detail ? std::string_view(detail->text) : std::string_view(); }
    NodeDetail& details() {
        if (!detail) detail = std::make_unique<NodeDetail>();
        return *detail;
    }
};

/// Visits a node and all below it, parents first.
template <class N, class Visit> void forEachNode(N& node, const Visit& visit) {
    visit(node);
    for (auto& child : node.children) forEachNode(child, visit);
}

} // namespace solstrip
