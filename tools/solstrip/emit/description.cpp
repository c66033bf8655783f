#include "emit/description.hpp"

#include "io/json.hpp"
#include "plan/names.hpp"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>

namespace solstrip {

namespace {

class Description {
public:
    Description(const Facts& facts, const Plan& built) : facts_(facts), built_(built) {
        for (EntityId id = 0; id < facts.entities.size(); ++id) {
            if (entity(id).kind == Kind::enumerator) enumerators_[entity(id).parent].emplace(entity(id).position, id);
        }
    }

    Json behaviour(const Behaviour& behaviour) {
        std::set<std::string> bases;
        addBases(behaviour.record, bases);
        Json properties = Json::array();
        for (const EntityId field : behaviour.properties) properties.push_back(property(field));
        return {{"name", behaviour.name},
                {"kept",
                 std::ranges::find(built_.behaviours, behaviour.record, &Behaviour::record) != built_.behaviours.end()},
                {"abstract", bool{entity(behaviour.record).is.abstract}},
                {"bases", bases},
                {"properties", properties}};
    }

private:
    [[nodiscard]] const Entity& entity(EntityId id) const { return facts_.entities[id]; }

    void addBases(EntityId record, std::set<std::string>& names) const {
        for (const Base& base : entity(record).bases) {
            if (base.record == none || (built_.strips(base.record) && !built_.strips(record))) continue;
            names.insert(qualifiedName(facts_, base.record));
            addBases(base.record, names);
        }
    }

    Json property(EntityId id) {
        const Entity& field = entity(id);
        Json json{{"name", field.name},
                  {"kept", !built_.strips(id)},
                  {"type", unrooted(field.type)},
                  {"bits", field.bits},
                  {"unsigned", bool{field.is.isUnsigned}}};
        for (const EntityId type : field.gives) {
            if (entity(type).type != field.type) continue;
            for (const EntityId argument : entity(type).arguments)
                json["arguments"].push_back(qualifiedName(facts_, argument));
            if (entity(type).kind == Kind::enumeration) json["enumerators"] = enumerators(type);
        }
        return json;
    }

    Json enumerators(EntityId type) {
        Json all = Json::array();
        for (const auto& [position, id] : enumerators_[type])
            all.push_back({{"name", entity(id).name}, {"value", entity(id).value}, {"kept", !built_.strips(id)}});
        return all;
    }

    const Facts& facts_;
    const Plan& built_;
    std::map<EntityId, std::multimap<std::uint32_t, EntityId>> enumerators_; ///< Of each enumeration, in order.
};

} // namespace

std::string describeBehaviours(const Project& project, std::size_t program, const Facts& facts, const Profile& profile,
                               const Plan& whole, const Plan& built) {
    Description description(facts, built);
    Json behaviours = Json::array();
    const auto isLinked = [&](std::uint32_t unit) {
        return llvm::is_contained(project.sources[unit].programs, program);
    };
    for (const Behaviour& behaviour : whole.behaviours) {
        if (std::ranges::any_of(facts.entities[behaviour.record].definedIn, isLinked))
            behaviours.push_back(description.behaviour(behaviour));
    }
    return jsonText({{"schema", 1}, {"strips", profile.strip}, {"behaviours", behaviours}});
}

} // namespace solstrip
