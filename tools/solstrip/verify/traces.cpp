#include "verify/traces.hpp"

#include "io/json.hpp"
#include "plan/names.hpp"
#include "scan/hash.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>

#include <algorithm>
#include <set>

namespace solstrip {

namespace {

/// Stripped code's share of some kind of text, less what kept code has too.
class Tally {
public:
    /// Texts that differ only in these characters count as one that kept code has.
    explicit Tally(llvm::StringRef ignored = "") : ignored_(ignored) {}

    void add(std::string text, bool stripped, Place place) {
        if (stripped) {
            stripped_.try_emplace(std::move(text), place);
        } else {
            kept_.insert(reduced(std::move(text)));
        }
    }

    [[nodiscard]] Traces::Table only(const std::function<std::string(Place)>& describe) const {
        Traces::Table table;
        for (const auto& [text, place] : stripped_) {
            if (!kept_.contains(reduced(text))) table.emplace(text, describe(place));
        }
        return table;
    }

private:
    [[nodiscard]] std::string reduced(std::string text) const {
        std::erase_if(text, [&](char each) { return ignored_.contains(each); });
        return text;
    }

    llvm::StringRef ignored_;
    std::map<std::string, Place> stripped_;
    std::set<std::string> kept_;
};

bool isEdited(const Plan& plan, Place place) {
    if (!place) return false;
    const std::vector<Edit>& edits = plan.changes[place.file].edits;
    const auto after = std::ranges::upper_bound(edits, place.offset, {}, &Edit::begin);
    return after != edits.begin() && place.offset < std::prev(after)->end;
}

bool isLocal(const Facts& facts, EntityId id) {
    return id != none && (facts.entities[id].is.enclosed || isLocal(facts, facts.entities[id].parent));
}

void addStrings(const Plan& plan, const Entity& entity, bool stripped, Tally& strings) {
    for (const Body& body : entity.bodies) {
        forEachNode(body.root, [&](const Node& node) {
            if (node.shape != Shape::literal || node.text().empty()) return;
            const auto edited = [&](Place place) { return isEdited(plan, place); };
            const bool goes = stripped || edited(node.at) || std::ranges::any_of(node.detail->trail, edited);
            // A binary's strings end at each null, and compilers turn printf("text\n") into puts("text").
            for (const llvm::StringRef part : llvm::split(node.text(), '\0')) {
                strings.add(part.str(), goes, node.at);
                if (part.ends_with("\n")) strings.add(part.drop_back().str(), goes, node.at);
            }
        });
    }
}

/// Whether the text may reach the binary by a way that no kept node shows.
bool hasOtherSource(const Facts& facts, const Plan& plan, const std::string& text) {
    const auto inDoubt = [&](const Doubt& doubt) {
        const std::string_view whole = facts.files[doubt.span.file].text;
        return !isEdited(plan, doubt.span.start()) &&
               whole.substr(doubt.span.begin, doubt.span.end - doubt.span.begin).find(text) != std::string_view::npos;
    };
    // Sanitizers and coverage record what `__FILE__` gives.
    const auto namesIt = [name = fs::path(text).filename()](const File& file) { return file.path.filename() == name; };
    return std::ranges::binary_search(facts.libraryStrings, hashText(text)) ||
           (text.find('.') != std::string::npos && std::ranges::any_of(facts.files, namesIt)) ||
           std::ranges::any_of(facts.doubts, inDoubt);
}

Json encode(const Traces::Table& table) {
    Json rows = Json::array();
    for (const auto& [text, place] : table) rows.push_back({llvm::toHex(text), llvm::toHex(place)});
    return rows;
}

Traces::Table decode(const Json& rows) {
    Traces::Table table;
    for (const Json& row : rows)
        table.emplace(llvm::fromHex(row.at(0).get<std::string>()), llvm::fromHex(row.at(1).get<std::string>()));
    return table;
}

} // namespace

Traces findTraces(const Project& project, const Facts& facts, const Plan& plan,
                  const std::function<std::string(Place)>& describe) {
    Tally scopes;
    Tally names;
    Tally signatures;
    Tally strings("0123456789"); // kept code may get the `__COUNTER__` that stripped code had
    for (EntityId id = 0; id < facts.entities.size(); ++id) {
        const Entity& entity = facts.entities[id];
        const bool stripped = plan.strips(id) && !entity.is.library;
        addStrings(plan, entity, stripped, strings);
        // Generated registration spells names, and so may a declared value.
        if (!stripped) strings.add(entity.name, false, {});
        if (entity.is.instantiated || entity.is.unnamed || isLocal(facts, id)) continue;
        const bool isScope = entity.kind <= Kind::enumeration;
        if (!isScope && (entity.kind < Kind::function || entity.kind > Kind::variable)) continue;
        const std::string name = qualifiedName(facts, id, Spelling::symbol);
        if (isScope || !stripped) scopes.add(name, stripped, entity.place);
        if (!isScope) names.add(name, stripped, entity.place);
        if (!entity.symbol.empty()) signatures.add(llvm::demangle(entity.symbol), stripped, entity.place);
    }
    for (const Behaviour& behaviour : plan.behaviours) strings.add(behaviour.name, false, {});
    for (const FileChange& change : plan.changes) {
        for (const Edit& edit : change.edits) {
            for (const llvm::StringRef part : llvm::split(edit.text, '"')) strings.add(part.str(), false, {});
        }
    }
    Traces traces{scopes.only(describe), names.only(describe), signatures.only(describe), strings.only(describe), 0,
                  project.archives};
    traces.shortStrings =
        std::erase_if(traces.strings, [](const auto& each) { return each.first.size() < shortestString; });
    std::erase_if(traces.strings, [&](const auto& each) { return hasOtherSource(facts, plan, each.first); });
    return traces;
}

// In hexadecimal, since a string need not be UTF-8.
void saveTraces(const Traces& traces, const fs::path& file) {
    writeFile(file, jsonText({{"scopes", encode(traces.scopes)},
                              {"names", encode(traces.names)},
                              {"signatures", encode(traces.signatures)},
                              {"strings", encode(traces.strings)},
                              {"shortStrings", traces.shortStrings},
                              {"archives", traces.archives}}));
}

Traces loadTraces(const fs::path& file) {
    return readJson(file, "remove it and build again", [](const Json& saved) {
        return Traces{decode(saved.at("scopes")),
                      decode(saved.at("names")),
                      decode(saved.at("signatures")),
                      decode(saved.at("strings")),
                      saved.at("shortStrings").get<std::size_t>(),
                      saved.at("archives").get<std::set<fs::path>>()};
    });
}

} // namespace solstrip
