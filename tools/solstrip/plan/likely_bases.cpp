#include "plan/likely_bases.hpp"

#include "plan/hooks.hpp"
#include "plan/names.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <algorithm>

namespace solstrip {

namespace {

constexpr std::size_t mostBases = 8;

struct Overrides {
    std::set<EntityId> classes;
    std::map<std::string, std::size_t> methods;
};

/// By the class that first declares the method.
std::map<EntityId, Overrides> countOverrides(const Codebase& code) {
    std::map<EntityId, Overrides> counts;
    for (EntityId id = 0; id < code.size(); ++id) {
        if (code[id].kind != Kind::method || code[id].overrides.empty() || !mayBeBehaviour(code, code[id].parent))
            continue;
        for (const EntityId hook : code.overridden(id)) {
            if (!code[hook].overrides.empty()) continue;
            Overrides& count = counts[code.written(code[hook].parent)];
            count.classes.insert(code[id].parent);
            ++count.methods[code[hook].name];
        }
    }
    return counts;
}

/// Whether a folder on the way from the root has a name that by custom holds other people's code.
bool isVendored(const fs::path& file, const fs::path& root) {
    return llvm::any_of(file.parent_path().lexically_relative(root), [](const fs::path& folder) {
        std::string name = llvm::StringRef(folder.native()).lower();
        std::erase_if(name, [](char each) { return each == '_' || each == '-'; });
        return llvm::is_contained({"3rdparty", "thirdparty", "contrib", "deps", "extern", "external", "vendor"}, name);
    });
}

std::size_t countOwnFiles(const Facts& facts, const std::set<EntityId>& classes, const fs::path& root) {
    std::set<FileId> files;
    for (const EntityId id : classes) files.insert(facts.entities[id].place.file);
    return llvm::count_if(files,
                          [&](FileId file) { return file != none && !isVendored(facts.files[file].path, root); });
}

} // namespace

std::vector<LikelyBase> findLikelyBases(const Project& project, const Facts& facts, const Rules& rules) {
    const Codebase code(facts, rules);
    std::vector<LikelyBase> bases;
    for (const auto& [id, count] : countOverrides(code)) {
        LikelyBase base{qualifiedName(facts, id),
                        code[id].place,
                        count.classes.size(),
                        countOwnFiles(facts, count.classes, project.root),
                        {}};
        if (base.name.starts_with("std::") || code[id].is.enclosed || code[id].is.unnamed ||
            code.marker(id, Marker::Role::hooks) != nullptr)
            continue;
        for (const auto& method : count.methods) base.methods.push_back(method.first);
        std::ranges::stable_sort(base.methods, std::greater(),
                                 [&methods = count.methods](const std::string& name) { return methods.at(name); });
        bases.push_back(std::move(base));
    }
    std::ranges::sort(bases, [](const LikelyBase& a, const LikelyBase& b) {
        return std::tie(b.ownFiles, b.classes, a.name, a.place) < std::tie(a.ownFiles, a.classes, b.name, b.place);
    });
    bases.resize(std::min(bases.size(), mostBases));
    return bases;
}

} // namespace solstrip
