#include "scan/merge.hpp"

#include "scan/hash.hpp"
#include "scan/link.hpp"
#include "scan/order.hpp"

#include <algorithm>
#include <map>

namespace solstrip {

namespace {

template <class T> void sortUnique(std::vector<T>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

template <class T> void append(std::vector<T>& items, std::vector<T>& more) {
    std::ranges::move(more, std::back_inserter(items));
}

/// Keeps the order, which for bases and imports carries meaning.
template <class T> void addNew(std::vector<T>& items, std::vector<T>& more) {
    for (T& item : more) {
        if (std::ranges::find(items, item) == items.end()) items.push_back(std::move(item));
    }
}

/// The members of Facts that are sorted, and hold each element once.
template <class Visit> void forEachSet(const Visit& visit) {
    std::apply([&](auto... sets) { (visit(sets), ...); },
               std::tuple(&Facts::markers, &Facts::doubts, &Facts::macroUses, &Facts::macros, &Facts::quoted,
                          &Facts::splices, &Facts::expansions, &Facts::libraryStrings, &Facts::diagnostics));
}

template <class Item> FileId fileOf(const Item& item) {
    if constexpr (requires { item.file; }) {
        return item.file;
    } else if constexpr (requires { item.place; }) {
        return item.place.file;
    } else if constexpr (requires { item.span; }) {
        return item.span.file;
    } else if constexpr (requires { item.use; }) {
        return item.use ? item.use.file : item.definition.file;
    } else {
        return item.ellipsis.file;
    }
}

/// Renumbers the file of anything that has one.
struct FileTable {
    const std::vector<FileId>& ids;

    void operator()(FileId& file) const {
        if (file != none && !ids.empty()) file = ids[file];
    }
    void operator()(Place& place) const { (*this)(place.file); }
    void operator()(Span& span) const { (*this)(span.file); }
    void operator()(ListText& text) const { (*this)(text.text, text.before, text.after); }
    void operator()(Marker& marker) const { (*this)(marker.place); }
    void operator()(Probe& probe) const { (*this)(probe.place); }
    void operator()(Note& note) const { (*this)(note.place); }
    void operator()(Doubt& doubt) const { (*this)(doubt.span); }
    void operator()(MacroUse& use) const { (*this)(use.definition, use.use); }
    void operator()(PackExpansion& each) const { (*this)(each.ellipsis, each.packs); }
    void operator()(Base& base) const { (*this)(base.text, base.at); }
    void operator()(Include& include) const { (*this)(include.operand, include.target); }
    void operator()(Unit& unit) const { (*this)(unit.main, unit.forced, unit.files); }
    void operator()(Diagnostic& diagnostic) const { (*this)(diagnostic.place, diagnostic.notes); }
    void operator()(Declaration& each) const {
        (*this)(each.at, each.trail, each.whole, each.part, each.expansion);
        std::ranges::sort(each.trail);
    }
    template <class T> void operator()(std::vector<T>& items) const {
        for (T& item : items) (*this)(item);
    }
    template <class... Ts>
        requires(sizeof...(Ts) > 1)
    void operator()(Ts&... items) const {
        ((*this)(items), ...);
    }
};

} // namespace

void renumber(Entity& entity, const std::vector<EntityId>& entities, const std::vector<FileId>& files) {
    const FileTable inFiles{files};
    const auto inEntities = [&](EntityId& id) {
        if (id != none) id = entities[id];
    };
    forEachEntityId(entity, inEntities);
    inFiles(entity.place, entity.markers, entity.declarations, entity.bases, entity.probes, entity.opening,
            entity.overrideWord);
    for (Body& body : entity.bodies) {
        body.hash = 0;
        forEachNode(body.root, [&](Node& node) {
            inEntities(node.entity);
            inFiles(node.span, node.at);
            if (node.detail) inFiles(node.detail->trail);
            body.hash = hashWords(body.hash, node.shape, node.entity, node.at.offset, node.span.end, node.value,
                                  node.children.size(), hashText(node.text()));
        });
    }
}

void absorb(Entity& entity, Entity other) {
    // A source that sees only a forward declaration knows less of it.
    if (entity.type.empty()) entity.type = std::move(other.type);
    if (!entity.opening && other.opening) {
        entity.opening = other.opening;
        entity.place = other.place;
    }
    if (entity.pattern == none) entity.pattern = other.pattern;
    if (!other.is.library) entity.footprint = other.footprint;
    entity.is.library = entity.is.library && other.is.library;
    entity.is.entry = entity.is.entry || other.is.entry;
    entity.is.visible = entity.is.visible || other.is.visible;
    entity.is.abstract = entity.is.abstract || other.is.abstract;
    entity.is.structural = entity.is.structural || other.is.structural;
    entity.is.instantiated = entity.is.instantiated && other.is.instantiated;
    addNew(entity.markers, other.markers);
    addNew(entity.declarations, other.declarations);
    addNew(entity.needs, other.needs);
    addNew(entity.calls, other.calls);
    addNew(entity.bases, other.bases);
    addNew(entity.probes, other.probes);
    append(entity.definedIn, other.definedIn);
    for (Body& body : other.bodies) {
        if (std::ranges::find(entity.bodies, body.hash, &Body::hash) == entity.bodies.end()) {
            entity.bodies.push_back(std::move(body));
        }
    }
}

void renumber(Facts& facts, const std::vector<EntityId>& entities, const std::vector<FileId>& files) {
    const FileTable inFiles{files};
    for (File& file : facts.files) {
        inFiles(file.includes);
        std::erase_if(file.includes, [](const Include& each) { return each.target == none; });
    }
    inFiles(facts.units);
    forEachSet([&](auto set) {
        auto& items = facts.*set;
        if constexpr (!std::is_same_v<decltype(set), decltype(&Facts::libraryStrings)>) {
            std::erase_if(items, [&](const auto& item) { return fileOf(item) != none && files[fileOf(item)] == none; });
            inFiles(items);
        }
        sortUnique(items);
    });
    for (Entity& entity : facts.entities) renumber(entity, entities, files);
}

/// A file that only a batch's deferred sources read is left out.
std::vector<FileId> Merger::addFiles(const Facts& part) {
    std::vector<FileId> ids(part.files.size(), none);
    for (const Unit& unit : part.units) {
        for (const FileId id : unit.files) {
            if (ids[id] != none) continue;
            const File& file = part.files[id];
            const auto [known, added] =
                files_.try_emplace(file.path.native(), static_cast<FileId>(facts_.files.size()));
            if (added) facts_.files.push_back({file.path, file.owned, {}, {}, {}});
            ids[id] = known->second;
        }
    }
    return ids;
}

void Merger::add(Facts part, std::span<const std::size_t> sources) {
    const std::vector<FileId> files = addFiles(part);
    std::vector<EntityId> ids;
    ids.reserve(part.entities.size());
    for (const Entity& entity : part.entities) {
        ids.push_back(entities_.try_emplace(entity.key, static_cast<EntityId>(entities_.size())).first->second);
    }
    renumber(part, ids, files);

    for (FileId file = 0; file < files.size(); ++file) {
        if (files[file] != none) addNew(facts_.files[files[file]].includes, part.files[file].includes);
    }
    for (std::size_t unit = 0; unit < sources.size(); ++unit) facts_.units[sources[unit]] = std::move(part.units[unit]);
    forEachSet([&](auto set) {
        auto& items = part.*set;
        std::remove_reference_t<decltype(items)> both;
        std::ranges::set_union(facts_.*set, items, std::back_inserter(both));
        facts_.*set = std::move(both);
    });
    addEntities(part.entities, ids, sources);
}

void Merger::addEntities(std::vector<Entity>& entities, const std::vector<EntityId>& ids,
                         std::span<const std::size_t> sources) {
    programs_.resize(entities_.size());
    std::map<SourceSet, std::vector<std::size_t>> programs;
    for (EntityId local = 0; local < ids.size(); ++local) {
        Entity& entity = entities[local];
        for (std::uint32_t& unit : entity.definedIn) unit = static_cast<std::uint32_t>(sources[unit]);
        const auto [known, added] = programs.try_emplace(entity.seenBy);
        for (std::size_t unit = 0; added && unit < sources.size(); ++unit) {
            std::vector<std::size_t> linking = project_.sources[sources[unit]].programs;
            if ((entity.seenBy >> unit) % 2 == 1) addNew(known->second, linking);
        }
        addNew(programs_[ids[local]], known->second);
        if (ids[local] == facts_.entities.size()) {
            facts_.entities.push_back(std::move(entity));
        } else {
            absorb(facts_.entities[ids[local]], std::move(entity));
        }
    }
}

Facts Merger::finish() && {
    link(facts_, programs_, project_.linksKnown);
    putInOrder(facts_, project_);
    return std::move(facts_);
}

} // namespace solstrip
