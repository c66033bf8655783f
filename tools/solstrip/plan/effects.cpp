#include "plan/effects.hpp"

#include <algorithm>

namespace solstrip {

namespace {

constexpr Memory beyondArguments = keptMemory | unknownMemory;

template <class Locate> Memory throughArguments(const Node& call, Memory memory, const Locate& locate) {
    Memory found = memory & beyondArguments;
    for (std::size_t index = 0; index < std::min<std::size_t>(call.children.size(), trackedArguments); ++index) {
        if (call[index] && !call[index].is.aside && (memory & argumentMemory(index)) != 0) found |= locate(call[index]);
    }
    return found;
}

/// In a template, the receiver of a call that is not resolved yet is a part of its callee.
const Node* receiverOf(const Node& call) {
    for (const Node& child : call.children) {
        if (child.is.receiver) return &child;
        if (child.shape == Shape::lookup && child.is.aside) return receiverOf(child);
    }
    return nullptr;
}

} // namespace

Effects::Effects(const Codebase& code, const Values& values)
    : code_(code), values_(values), reseated_(code.size()), calledOnKept_(code.size()) {
    for (EntityId id = 0; id < code.size(); ++id) {
        for (const Body& body : code[id].bodies) survey(body.root, !code.stripped(id));
    }
}

void Effects::survey(const Node& node, bool kept) {
    if (node.shape == Shape::markedBlock && values_.dead(node, 0)) kept = false;
    if (kept && node.entity != none && markedReceiver(node) == nullptr) calledOnKept_[node.entity] = true;
    // Stepping a pointer or an iterator leaves it within the same array or container.
    const bool steps = node.shape == Shape::modify ||
                       (node.shape == Shape::call && node.entity != none && code_[node.entity].is.library &&
                        code_[node.entity].is.structural && code_[node.entity].name != "operator=");
    for (const Node& child : node.children) {
        if (child.shape == Shape::reference && child.entity != none && child.is.writable && !steps)
            reseated_[child.entity] = true;
        survey(child, kept);
    }
}

bool Effects::any(const Node& node) {
    const Frame frame = frameOf(node, none);
    return settle([&] { return writes(node, frame); }) != 0;
}

bool Effects::ofVariable(EntityId id) {
    const Entity& entity = code_[id];
    return entity.kind == Kind::variable && !entity.is.generic &&
           std::ranges::any_of(entity.bodies, [&](const Body& body) { return any(body.root); });
}

bool Effects::own(const Node& node) {
    return settle([&] { return ownWrites(node, {}); }) != 0;
}

Effects::Frame Effects::frameOf(const Node& node, EntityId function) const {
    Frame frame{function, {}};
    forEachNode(node, [&](const Node& each) {
        if (each.shape == Shape::variable && each.entity != none && !code_[each.entity].is.lasting)
            frame.declared.insert(each.entity);
    });
    return frame;
}

/// Functions that call each other start with no effect, and are summarized again until none gains any.
template <class Query> Memory Effects::settle(const Query& query) {
    Memory result = query();
    for (bool grew = !unsettled_.empty(); grew;) {
        grew = false;
        for (std::size_t next = 0; next < unsettled_.size();) {
            const EntityId id = unsettled_[next++];
            const Footprint again = summarize(id);
            Footprint& known = summaries_[id];
            const Footprint joined{known.writes | again.writes, known.result | again.result, known.takes};
            grew = grew || joined != known;
            known = joined;
        }
        result = query();
    }
    unsettled_.clear();
    return result;
}

Footprint Effects::summary(EntityId id) {
    if (const auto [known, added] = summaries_.try_emplace(id); !added) return known->second;
    const Footprint found = summarize(id);
    unsettled_.push_back(id);
    return summaries_[id] = found;
}

Footprint Effects::summarizeLibrary(const Entity& function) {
    Footprint found = *function.footprint;
    for (const EntityId called : function.calls) {
        const Memory writes = dispatch(called, code_[called].is.isVirtual).writes;
        // The library makes, copies and destroys its own elements. What else it passes on is not known.
        const Memory own = code_[called].is.special                  ? ~beyondArguments
                           : code_[called].kind == Kind::constructor ? argumentMemory(0)
                                                                     : 0;
        found.writes |= (writes & beyondArguments) | ((writes & ~beyondArguments & ~own) != 0 ? unknownMemory : 0);
    }
    return found;
}

Footprint Effects::summarize(EntityId id) {
    const Entity& entity = code_[id];
    Footprint found;
    if (entity.footprint) {
        found = summarizeLibrary(entity);
    } else if (entity.kind != Kind::field && !entity.is.implicit && !entity.hasCode()) {
        found = entity.is.pure && !code_.overriders[id].empty() ? Footprint{} : Footprint{unknownMemory, unknownMemory};
    }
    for (const Body& body : entity.bodies) {
        const Frame frame = frameOf(body.root, id);
        if (code_.status(id) != Status::marked)
            found.writes |= writes(body.root, frame) | (code_.inDoubt(body.root.span) ? unknownMemory : 0);
        forEachNode(body.root, [&](const Node& node) {
            if (node.shape != Shape::returnJump || !node[0]) return;
            found.result |= entity.is.reference ? storage(node[0], frame)
                            : node[0].is.handle ? pointee(node[0], frame)
                                                : 0;
        });
    }
    if (code_.status(id) == Status::marked) found.writes = 0;
    return found;
}

Footprint Effects::dispatch(EntityId id, bool virtually) {
    Footprint found = summary(code_.yields[id] ? code_.inherited(id) : id);
    for (const EntityId overrider : virtually ? code_.overriders[id] : std::vector<EntityId>()) {
        const Footprint more = dispatch(overrider, true);
        // Kept code that calls through a kept base meets no stripped class.
        if (code_.gone(id) || !code_.stripped(code_[overrider].parent)) found.writes |= more.writes;
        found.result |= more.result;
    }
    return found;
}

Memory Effects::writes(const Node& node, const Frame& frame) {
    const bool marked = code_.status(node.entity) == Status::marked;
    if (marked && (node.shape == Shape::variable || (node.shape == Shape::item && node.is.implicit))) return 0;
    Memory found = ownWrites(node, frame);
    values_.forEachLive(node, [&](const Node& child) { found |= writes(child, frame); });
    return found;
}

Memory Effects::ownWrites(const Node& node, const Frame& frame) {
    switch (node.shape) {
    case Shape::effect: return unknownMemory;
    case Shape::assign:
    case Shape::modify: return storage(node[0], frame);
    case Shape::temporary:
        if (code_.status(node[0].entity) == Status::marked) return 0;
        [[fallthrough]];
    case Shape::cleanup:
    case Shape::defaulted: return node.entity == none ? 0 : summary(node.entity).writes & beyondArguments;
    case Shape::allocate: {
        const Memory made = node[0].shape == Shape::construct ? callWrites(node[0], frame) : 0;
        return made | (node.entity == none ? 0 : callWrites(node, frame));
    }
    case Shape::release: {
        const auto gone = [&](const Node& child) { return child.shape == Shape::mention && code_.gone(child.entity); };
        const bool owned = std::ranges::any_of(node.children, gone) || markedReceiver(node) != nullptr;
        return (owned ? 0 : storage(node[0], frame)) |
               (node.entity == none ? 0 : callWrites(node, frame) & ~(owned ? ~beyondArguments : 0));
    }
    case Shape::call:
    case Shape::construct: return callWrites(node, frame);
    default: return 0;
    }
}

Memory Effects::callWrites(const Node& call, const Frame& frame) {
    if (call.entity == none) {
        // What is called is a pointer, or is up to a template's arguments.
        const auto stripped = [&](const Node& child) {
            return child.shape == Shape::lookup && values_.namesGone(child);
        };
        const Node* receiver = receiverOf(call);
        const bool onStripped =
            receiver != nullptr && values_.need(*receiver) != nullptr && storage(*receiver, frame) == 0;
        const bool markedPointer = !call.children.empty() && (isMarkedObject(call.children.back()) ||
                                                              leadsToMarkedFunction(call.children.back()));
        return onStripped || markedPointer || std::ranges::any_of(call.children, stripped) ? 0 : unknownMemory;
    }
    const Entity& callee = code_[call.entity];
    Memory found = dispatch(call.entity, call.is.dispatched).writes;
    if (call.shape == Shape::allocate) found &= ~argumentMemory(0);
    // What only a marked object does goes with it, unless it plainly writes to kept variables.
    const Node* marked = markedReceiver(call);
    if (marked != nullptr && (callee.is.library || code_.stripped(call.entity) || !calledOnKept_[call.entity]))
        found &= ~unknownMemory;
    const Memory taken =
        throughArguments(call, callee.footprint ? callee.footprint->takes : 0,
                         [&](const Node& argument) { return argument.is.lvalue ? storage(argument, frame) : 0; });
    return taken | throughArguments(call, found, [&](const Node& argument) -> Memory {
               if (&argument == marked ||
                   (argument.is.receiver && code_.gone(callee.parent) && !code_[callee.parent].is.library))
                   return 0;
               const bool followed =
                   callee.is.library && argument.is.handle && argument.is.lvalue && !argument.is.receiver;
               return referent(argument, frame) | (followed ? pointee(argument, frame) : 0);
           });
}

Memory Effects::callResult(const Node& call, const Frame& frame) {
    if (call.entity == none) return unknownMemory;
    const bool library = code_[call.entity].is.library;
    return throughArguments(call, dispatch(call.entity, call.is.dispatched).result, [&](const Node& argument) {
        return library && argument.is.handle ? pointee(argument, frame) : referent(argument, frame);
    });
}

Memory Effects::referent(const Node& argument, const Frame& frame) {
    return argument.is.lvalue ? storage(argument, frame) : argument.is.handle ? pointee(argument, frame) : 0;
}

Memory Effects::storage(const Node& object, const Frame& frame) {
    switch (object.shape) {
    case Shape::reference: return object.entity == none ? 0 : variableStorage(object.entity, frame);
    case Shape::member:
        if (object.entity != none && code_[object.entity].is.reference) return unknownMemory;
        return code_.gone(object.entity) && !code_[object.entity].is.library ? 0 : storage(object[0], frame);
    case Shape::dereference: return pointee(object[0], frame);
    case Shape::conversion:
        // An object of a stripped class, or the stripped base of a kept one.
        if (object.is.implicit &&
            std::any_of(object.children.begin() + 1, object.children.end(),
                        [&](const Node& base) { return code_.gone(base.entity) && !code_[base.entity].is.library; })) {
            return 0;
        }
        [[fallthrough]];
    case Shape::dynamicType:
    case Shape::assign:
    case Shape::modify: return storage(object[0], frame);
    case Shape::comma: return storage(object[1], frame);
    case Shape::conditional: return storage(object[1], frame) | storage(object[2], frame);
    case Shape::call: return object.entity == none || code_[object.entity].is.reference ? callResult(object, frame) : 0;
    case Shape::lookup:
        if (!object.children.empty() && object[0].is.receiver) return storage(object[0], frame);
        return unknownMemory;
    default: return object.is.lvalue && object.shape != Shape::literal ? unknownMemory : 0;
    }
}

Memory Effects::variableStorage(EntityId variable, const Frame& frame) {
    const Entity& entity = code_[variable];
    if (entity.kind == Kind::parameter && entity.parent == frame.function) {
        return entity.is.reference ? argumentMemory(static_cast<std::size_t>(entity.value)) : 0;
    }
    if (!entity.is.reference) return code_.stripped(variable) || frame.declared.contains(variable) ? 0 : keptMemory;
    const Node* initializer = code_.initializers[variable];
    if (initializer == nullptr || !following_.insert(variable).second) return unknownMemory;
    // A temporary that a reference keeps alive is that reference's own.
    const bool own = code_.stripped(variable) || frame.declared.contains(variable);
    const Memory found = initializer->is.lvalue ? storage(*initializer, frame) : own ? 0 : keptMemory;
    following_.erase(variable);
    return found;
}

Memory Effects::pointee(const Node& pointer, const Frame& frame) {
    switch (pointer.shape) {
    case Shape::literal: return 0;
    case Shape::self: return frame.function == none ? keptMemory : argumentMemory(0);
    case Shape::addressOf: return storage(pointer[0], frame);
    case Shape::reference: return pointer.entity == none ? unknownMemory : variablePointee(pointer.entity, frame);
    case Shape::allocate: return pointer[1].is.aside ? 0 : callResult(pointer, frame);
    case Shape::call:
        return pointer.entity == none || code_[pointer.entity].is.reference ? unknownMemory
                                                                            : callResult(pointer, frame);
    case Shape::conversion: return pointer[0].is.handle ? pointee(pointer[0], frame) : unknownMemory;
    case Shape::temporary:
    case Shape::modify: return pointee(pointer[0], frame);
    case Shape::comma: return pointee(pointer[1], frame);
    case Shape::conditional: return pointee(pointer[1], frame) | pointee(pointer[2], frame);
    case Shape::construct:
    case Shape::other: {
        std::optional<Memory> found;
        for (const Node& part : pointer.children) {
            if (part.is.handle) found = found.value_or(0) | pointee(part, frame);
        }
        return found.value_or(unknownMemory);
    }
    default: return unknownMemory;
    }
}

Memory Effects::variablePointee(EntityId variable, const Frame& frame) {
    const Entity& entity = code_[variable];
    if (reseated_[variable] || entity.is.reference || entity.is.lasting) return unknownMemory;
    if (entity.kind == Kind::parameter && entity.parent == frame.function)
        return argumentMemory(static_cast<std::size_t>(entity.value));
    const Node* initializer = code_.initializers[variable];
    if (initializer == nullptr || !following_.insert(variable).second) return unknownMemory;
    Memory found = pointee(*initializer, frame);
    following_.erase(variable);
    // Fresh memory is private only to the code that asked for it.
    if (found == 0 && !code_.stripped(variable) && !frame.declared.contains(variable)) found = keptMemory;
    return found;
}

bool Effects::leadsToMarkedFunction(const Node& pointer) const {
    if (pointer.shape != Shape::reference || pointer.entity == none || reseated_[pointer.entity]) return false;
    const Node* target = code_.initializers[pointer.entity];
    if (target != nullptr && target->shape == Shape::addressOf) target = &(*target)[0];
    return target != nullptr && target->shape == Shape::reference && code_.status(target->entity) == Status::marked &&
           code_[target->entity].kind == Kind::function;
}

bool Effects::isMarkedObject(const Node& object) const {
    const bool byValue = object.entity == none || !code_[object.entity].is.reference;
    const bool marked = code_.status(object.entity) == Status::marked;
    switch (object.shape) {
    case Shape::reference: return marked && byValue;
    case Shape::member: return byValue && (marked || isMarkedObject(object[0]));
    case Shape::conversion: return isMarkedObject(object[0]);
    case Shape::dereference: return object[0].shape == Shape::call && isMarkedObject(object[0]);
    case Shape::call:
        return object.entity != none && code_[object.entity].is.library && code_[object.entity].footprint &&
               code_[object.entity].footprint->result == argumentMemory(0) && !object[0].is.handle &&
               isMarkedObject(object[0]);
    default: return false;
    }
}

const Node* Effects::markedReceiver(const Node& call) const {
    if (call.children.empty() || !call[0].is.receiver) return nullptr;
    // To delete through a marked pointer is to say that it owns the object.
    const Node& object = call.shape == Shape::release ? call[0][0] : call[0];
    return isMarkedObject(object) ? &call[0] : nullptr;
}

} // namespace solstrip
