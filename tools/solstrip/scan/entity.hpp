#pragma once

#include "scan/node.hpp"

#include <algorithm>

namespace solstrip {

enum class Kind : std::uint8_t {
    space, ///< A namespace.
    record,
    enumeration,
    enumerator,
    alias, ///< A concept too.
    function,
    method,
    constructor,
    destructor,
    variable,
    field,
    local,
    parameter,
    import,    ///< A using-declaration, which lasts as long as any one of its `needs` does.
    directive, ///< A using-directive, namespace alias, friend class, static_assert or deduction guide.
};

struct Marker {
    enum class Role : std::uint8_t { only, block, keep, hooks, property };

    Role role = Role::only;
    std::string tag;
    std::optional<std::string> value;
    Place place;

    auto operator<=>(const Marker&) const = default;
};

/// The text of one element of a list, and the separators beside it.
struct ListText {
    Span text;
    Span before;
    Span after;

    auto operator<=>(const ListText&) const = default;
};

/// One place where an entity is declared, outside a function's statements.
struct Declaration {
    Place at;
    std::vector<Place> trail; ///< As NodeDetail::trail.
    EntityId scope = none;    ///< The class or namespace that it stands in.
    bool definition = false;
    bool befriends = false;
    Span whole;     ///< From the first attribute to the semicolon. In `int a, b;` both have the same.
    ListText part;  ///< The enumerator, or the declarator that shares `whole` with others.
    Span expansion; ///< The macro invocation that it comes from, if any.
    std::uint32_t tokens = 0;
    std::uint32_t expansionTokens = 0; ///< Equal to the sum of `tokens` where a macro gives declarations alone.

    auto operator<=>(const Declaration&) const = default;
};

struct Base {
    EntityId record = none;
    std::vector<EntityId> spelledWith; ///< Aliases and template arguments.
    ListText text;
    Place at;

    auto operator<=>(const Base&) const = default;
};

/// A name that a template tests for, in a `requires` expression or a type, without evaluating it.
struct Probe {
    std::string name;
    Place place;
    bool member = false; ///< It is looked up in a class.

    auto operator<=>(const Probe&) const = default;
};

/// A set of places in memory, as a function sees them. The empty set is memory that no kept code can observe.
using Memory = std::uint64_t;
inline constexpr Memory keptMemory = 1;    ///< A variable that outlives the function.
inline constexpr Memory unknownMemory = 2; ///< Anything at all, input and output too.
inline constexpr unsigned trackedArguments = 62;

/// What an argument refers or points to. The receiver is argument 0.
constexpr Memory argumentMemory(std::size_t index) {
    return index < trackedArguments ? Memory{4} << index : unknownMemory;
}

struct Footprint {
    Memory writes = 0;
    Memory result = 0; ///< What the returned reference or pointer may lead to.

    Memory takes = 0; ///< Arguments that a library's function moves from, leaving alone what they point to.

    bool operator==(const Footprint&) const = default;
};

struct Body {
    Node root;                ///< For a function that the scan skipped, one statement with an effect.
    bool synthetic = false;   ///< The compiler wrote it, so it follows the class without any edit.
    bool inSignature = false; ///< A default argument, or a constant in a type.
    bool inType = false;      ///< The latter: the entity cannot be declared without it.
    std::uint64_t hash = 0;
};

struct EntityTraits {
    bool library : 1 = false;      ///< Declared in no file of the project.
    bool external : 1 = false;     ///< Has external linkage, so other sources may declare it too.
    bool generic : 1 = false;      ///< A template, or inside one.
    bool instantiated : 1 = false; ///< Its text is its pattern's.
    bool implicit : 1 = false;
    bool enclosed : 1 = false; ///< A lambda's class, or declared by a statement.
    bool unnamed : 1 = false;
    bool inlineSpace : 1 = false;
    bool closure : 1 = false;
    bool isVirtual : 1 = false;
    bool pure : 1 = false;
    bool abstract : 1 = false;
    bool special : 1 = false;    ///< Copies, moves or destroys: the compiler writes one where there is none.
    bool structural : 1 = false; ///< Its mere presence can change what templates do: operators, specializations.
    bool entry : 1 = false;      ///< Reached from outside: `main`, `extern "C"`, `[[gnu::used]]`, a library's hook.
    bool visible : 1 = false;    ///< A shared library would export it.
    bool reference : 1 = false;  ///< Its type, or the type that it returns, is a reference.
    bool returnsValue : 1 = false;
    bool lasting : 1 = false;  ///< A static or thread-local variable.
    bool hidden : 1 = false;   ///< Private or protected.
    bool constant : 1 = false; ///< An enumerator whose `value` is known.
    bool isUnsigned : 1 = false;

    bool operator==(const EntityTraits&) const = default;
};

/// Anything that a declaration introduces. Each instantiation of a template is an entity of its own.
struct Entity {
    std::uint64_t key = 0;      ///< Equal for the same entity in two sources that see the same first declaration.
    std::uint64_t linkName = 0; ///< Equal for what a linker would take as one.
    SourceSet seenBy = 1;       ///< Before parts are merged.
    Kind kind = Kind::directive;
    EntityTraits is;
    std::uint8_t bits = 0;      ///< The width of its integer type or result: 1 for bool, 0 for other types.
    std::int64_t value = 0;     ///< An enumerator's number, or a parameter's argument index.
    std::uint32_t position = 0; ///< Orders the members of one class or enumeration as they are declared.
    std::string name;           ///< Unqualified.
    std::string type;           ///< Spells a record, or the type that a variable or function gives, without reference.
    std::string signature;      ///< Spells the type of a virtual method.
    std::string symbol;         ///< The mangled name of a function that is no template.
    Place place;
    EntityId parent = none;
    EntityId pattern = none; ///< The template that it instantiates or specializes.

    std::vector<Marker> markers;
    std::vector<Declaration> declarations;
    std::vector<EntityId> needs;     ///< What its type, signature and template arguments name.
    std::vector<EntityId> arguments; ///< Those of `needs` that are template arguments.
    std::vector<EntityId> gives;     ///< Those of `needs` that `type` names.
    std::vector<EntityId> overrides;
    std::vector<Base> bases;
    std::vector<Probe> probes;
    std::vector<Body> bodies;             ///< Several where sources compile it differently.
    std::vector<std::uint32_t> definedIn; ///< Units; kept for polymorphic classes and whatever is not inline.

    std::optional<Footprint> footprint; ///< Given for what has no body to judge by.
    std::vector<EntityId> calls;        ///< The project's functions that a library's template calls.

    Span opening;      ///< A class's opening brace, or the name of a destructor that does not say `virtual`.
    Span overrideWord; ///< A destructor's `override`.

    [[nodiscard]] bool hasDefinition() const { return std::ranges::any_of(declarations, &Declaration::definition); }
    /// Whether it has a body or an initializer.
    [[nodiscard]] bool hasCode() const { return !std::ranges::all_of(bodies, &Body::inSignature); }
};

/// Visits each id that an entity holds, bodies aside.
template <class Visit> void forEachEntityId(Entity& entity, const Visit& visit) {
    visit(entity.parent);
    visit(entity.pattern);
    for (auto* ids : {&entity.needs, &entity.arguments, &entity.gives, &entity.overrides, &entity.calls}) {
        for (EntityId& id : *ids) visit(id);
    }
    for (Declaration& declaration : entity.declarations) visit(declaration.scope);
    for (Base& base : entity.bases) {
        visit(base.record);
        for (EntityId& id : base.spelledWith) visit(id);
    }
}

} // namespace solstrip
