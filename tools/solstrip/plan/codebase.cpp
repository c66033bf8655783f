#include "plan/codebase.hpp"

#include <llvm/Support/ConvertUTF.h>

#include <algorithm>

namespace solstrip {

Codebase::Codebase(const Facts& facts, const Rules& rules)
    : facts(facts), rules(rules), members(size()), overriders(size()), specializations(size()), initializers(size()),
      fates(size()), yields(size()), keeps(size()), droppedFiles(facts.files.size()) {
    for (EntityId id = 0; id < size(); ++id) {
        const Entity& entity = facts.entities[id];
        if (entity.parent != none) members[entity.parent].push_back(id);
        if (entity.pattern != none) specializations[entity.pattern].push_back(id);
        for (const EntityId base : entity.overrides) overriders[base].push_back(id);
        named_[entity.name].push_back(id);
        for (const Body& body : entity.bodies) {
            forEachNode(body.root, [&](const Node& node) {
                if (node.shape == Shape::variable && node.entity != none && node[0])
                    initializers[node.entity] = &node[0];
            });
        }
    }
}

EntityId Codebase::lostPart(const Base& base) const {
    if (gone(base.record)) return base.record;
    const auto part = std::ranges::find_if(base.spelledWith, [&](EntityId id) { return gone(id); });
    return part != base.spelledWith.end() ? *part : none;
}

bool Codebase::inNamespace(EntityId id) const {
    const EntityId parent = (*this)[id].parent;
    return parent == none || (*this)[parent].kind == Kind::space;
}

EntityId Codebase::lostNeed(EntityId id) const {
    const Entity& entity = (*this)[id];
    const auto isGone = [&](EntityId each) { return gone(each); };
    const auto lost = std::ranges::find_if(entity.needs, isGone);
    // A using-declaration lasts as long as any one thing that it brings, and an unnamed type as any one declarator.
    const bool needsOne = entity.kind == Kind::import || (entity.is.unnamed && entity.kind <= Kind::enumeration);
    return lost == entity.needs.end() || (needsOne && !std::ranges::all_of(entity.needs, isGone)) ? none : *lost;
}

const Marker* Codebase::marker(EntityId id, Marker::Role role) const {
    const std::vector<Marker>& markers = (*this)[written(id)].markers;
    const auto found = std::ranges::find(markers, role, &Marker::role);
    return found == markers.end() ? nullptr : &*found;
}

std::vector<EntityId> Codebase::lineage(EntityId record) const {
    std::vector<EntityId> found;
    const auto visit = [&](const auto& self, EntityId id) -> void {
        if (std::ranges::find(found, id) != found.end()) return;
        for (const Base& base : (*this)[id].bases) {
            if (base.record != none && base.record != id && !lost(base)) self(self, base.record);
        }
        found.push_back(id);
    };
    visit(visit, record);
    return found;
}

std::vector<EntityId> Codebase::overridden(EntityId method) const {
    std::vector<EntityId> found = (*this)[method].overrides;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const EntityId base : (*this)[found[next]].overrides) {
            if (std::ranges::find(found, base) == found.end()) found.push_back(base);
        }
    }
    return found;
}

EntityId Codebase::inherited(EntityId method) const {
    if ((*this)[method].overrides.empty()) return none;
    const std::vector<EntityId> classes = lineage((*this)[method].parent);
    for (const EntityId base : overridden(method)) {
        if (!stripped(base) && std::ranges::find(classes, (*this)[base].parent) != classes.end()) return base;
    }
    return none;
}

EntityId Codebase::written(EntityId id) const {
    while ((*this)[id].is.instantiated && (*this)[id].pattern != none) id = (*this)[id].pattern;
    return id;
}

const std::vector<EntityId>& Codebase::named(std::string_view name) const {
    static const std::vector<EntityId> nothing;
    const auto found = named_.find(name);
    return found == named_.end() ? nothing : found->second;
}

bool Codebase::inDoubt(Span span) const {
    const auto after =
        std::ranges::lower_bound(facts.doubts, span.start(), {}, [](const Doubt& each) { return each.span.start(); });
    return span && after != facts.doubts.end() && span.overlaps(after->span);
}

Place Codebase::place(const Pattern& pattern) const {
    if (facts.config == none) return {};
    const std::string& text = facts.files[facts.config].text;
    std::size_t offset = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    for (unsigned line = 1; line < pattern.line; ++line) offset = text.find('\n', offset) + 1;
    for (unsigned column = 1; column < pattern.column && offset < text.size(); ++column)
        offset += llvm::getNumBytesForUTF8(static_cast<llvm::UTF8>(text[offset]));
    return {facts.config, static_cast<std::uint32_t>(std::min(offset, text.size()))};
}

} // namespace solstrip
