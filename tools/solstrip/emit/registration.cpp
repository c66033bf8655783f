#include "emit/registration.hpp"

#include "io/digest.hpp"
#include "plan/names.hpp"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

#include <algorithm>
#include <map>
#include <set>

namespace solstrip {

namespace {

constexpr std::string_view accessDeclaration =
    "#ifdef __cplusplus\nnamespace solstrip { template <unsigned long long> struct Described; }\n#endif\n";
constexpr std::string_view friendship = " template <unsigned long long> friend struct ::solstrip::Described;";

class Registration {
public:
    Registration(const Project& project, const Facts& facts, const Plan& shipped, Plan& plan)
        : project_(project), facts_(facts), shipped_(shipped), plan_(plan), members_(facts.entities.size()) {
        for (EntityId id = 0; id < facts.entities.size(); ++id) {
            const Entity& entity = facts.entities[id];
            if (entity.parent != none && !plan.strips(id)) members_[entity.parent].push_back(id);
        }
    }

    void run() {
        for (std::size_t program = 0; program < project_.programs.size(); ++program) {
            if (project_.programs[program].registry) index(program);
        }
        if (befriended_.empty()) return;
        for (const Unit& unit : facts_.units) {
            plan_.changes[unit.main].prologue = accessDeclaration;
            for (const FileId forced : unit.forced) plan_.changes[forced].prologue = accessDeclaration;
        }
    }

private:
    [[nodiscard]] const Entity& entity(EntityId id) const { return facts_.entities[id]; }

    void refuse(EntityId id, std::string message, std::vector<Note> notes) {
        plan_.diagnostics.push_back(
            {entity(id).place, Code::unsafe, Severity::error, std::move(message), 0, std::move(notes)});
    }

    /// The program's source that sees the class. One that defines its hooks lets the compiler inline them.
    [[nodiscard]] std::optional<std::uint32_t> host(const Behaviour& behaviour, std::size_t program, bool& seen) const {
        std::optional<std::uint32_t> best;
        std::ptrdiff_t mostHooks = -1;
        for (const std::uint32_t unit : entity(behaviour.record).definedIn) {
            const Source& source = project_.sources[unit];
            if (!llvm::is_contained(source.programs, program) || source.precompiles) continue;
            seen = true;
            const auto defines = [&](const Hook& hook) {
                return llvm::is_contained(entity(hook.overrider).definedIn, unit);
            };
            const std::ptrdiff_t hooks = std::ranges::count_if(behaviour.hooks, defines);
            if (hooks <= mostHooks || plan_.changes[facts_.units[unit].main].dropped) continue;
            best = unit;
            mostHooks = hooks;
        }
        return best;
    }

    void index(std::size_t program) {
        const Registry& registry = *project_.programs[program].registry;
        std::string declarations;
        std::string calls;
        const Behaviour* previous = nullptr;
        for (const Behaviour& behaviour : plan_.behaviours) {
            bool seen = false;
            const auto unit = host(behaviour, program, seen);
            if (!seen) continue;
            if (previous != nullptr && previous->name == behaviour.name) {
                refuse(behaviour.record,
                       fmt::format("the program '{}' has two behaviours named '{}'", project_.programs[program].name,
                                   behaviour.name),
                       {{entity(previous->record).place, "the other is here"},
                        {{}, "data names a behaviour by its class, so rename one"}});
            } else if (!unit) {
                refuse(behaviour.record,
                       fmt::format("only stripped sources include '{}', so it could not be registered", behaviour.name),
                       {{{}, "list its header among the target's sources"}});
            } else {
                const std::string function = define(behaviour, facts_.units[*unit].main, registry);
                declarations += fmt::format("void {}(::{}&);\n", function, registry.type);
                calls += fmt::format("    {}(registry);\n", function);
            }
            previous = &behaviour;
        }
        const auto file = std::ranges::find(facts_.files, registry.source, &File::path) - facts_.files.begin();
        plan_.changes.at(static_cast<std::size_t>(file)).epilogue +=
            fmt::format("namespace solstrip {{\n{1}void registerBehaviours(::{0}&);\n"
                        "void registerBehaviours([[maybe_unused]] ::{0}& registry) {{\n{2}}}\n}}\n",
                        registry.type, declarations, calls);
    }

    /// Returns the name of the function that it appends to the file.
    std::string define(const Behaviour& behaviour, FileId file, const Registry& registry) {
        const std::string id =
            digest(fmt::format("{} {} {}", behaviour.name, registry.type, project_.portable(facts_.files[file].path)));
        if (defined_.insert(id).second) {
            plan_.changes[file].epilogue +=
                fmt::format("#include <{0}>\n"
                            "#pragma GCC diagnostic ignored \"-Wold-style-cast\"\n"
                            "#pragma GCC diagnostic ignored \"-Wdeprecated-declarations\"\n"
                            "namespace solstrip {{\n"
                            "template <unsigned long long> struct Described;\n"
                            "template <> struct Described<0x{1}ULL> {{\n"
                            "    template <class Signature, class Class> using Member = Signature Class::*;\n"
                            "    template <class B> static auto stripped(B& b, const char* name, int)\n"
                            "        -> decltype(b.stripped(name)) {{ return b.stripped(name); }}\n"
                            "    template <class B> static void stripped(B&, const char*, long) {{}}\n"
                            "    static void to(::{2}& registry) {{\n{3}    }}\n"
                            "}};\n"
                            "void describe{1}(::{2}&);\n"
                            "void describe{1}(::{2}& registry) {{ Described<0x{1}ULL>::to(registry); }}\n"
                            "}}\n",
                            registry.header, id, registry.type, describe(behaviour));
        }
        return "describe" + id;
    }

    std::string describe(const Behaviour& behaviour) {
        const auto inProduction = std::ranges::find(shipped_.behaviours, behaviour.record, &Behaviour::record);
        const bool ships = inProduction != shipped_.behaviours.end();
        const std::vector<Hook> shippedHooks = ships ? inProduction->registeredHooks() : std::vector<Hook>();
        open(behaviour.record);
        std::string text =
            fmt::format("        using Type = {};\n"
                        "        [[maybe_unused]] auto behaviour = registry.behaviour<Type>(\"{}\", {});\n",
                        entity(behaviour.record).type, behaviour.name, ships);
        for (const Hook& hook : behaviour.registeredHooks()) {
            const Entity& method = entity(hook.method);
            open(hook.method);
            text += fmt::format("        behaviour.hook<static_cast<Member<{0}, {1}>>(&{1}::{2})>(\"{2}\", {3},\n"
                                "            [](Type& self, auto&&... a) -> decltype(auto) {{ return "
                                "{4}(static_cast<decltype(a)>(a)...); }});\n",
                                method.signature, entity(method.parent).type, method.name,
                                std::ranges::find(shippedHooks, hook.method, &Hook::method) != shippedHooks.end(),
                                access(behaviour, hook.overrider));
        }
        for (const EntityId property : behaviour.properties) {
            text += fmt::format("        behaviour.property(\"{}\", {}, [](Type& self) -> auto& {{ return {}; }}{});\n",
                                entity(property).name, ships && !shipped_.strips(property), access(behaviour, property),
                                enumerators(property));
        }
        for (const std::string& name : strippedMembers(behaviour.record))
            text += fmt::format("        stripped(behaviour, {:?}, 0);\n", name);
        return text;
    }

    /// Those that this profile has, and production does not.
    [[nodiscard]] std::set<std::string> strippedMembers(EntityId record) const {
        std::set<std::string> names;
        for (const EntityId member : members_[record]) {
            const bool isNamed =
                llvm::is_contained({Kind::method, Kind::field, Kind::variable, Kind::record}, entity(member).kind);
            if (isNamed && shipped_.strips(member) && !entity(member).name.empty()) names.insert(entity(member).name);
        }
        return names;
    }

    /// Qualified, so that a call is direct. Only a C-style cast reaches a private base.
    std::string access(const Behaviour& behaviour, EntityId member) {
        open(member);
        const EntityId owner = entity(member).parent;
        return fmt::format("{}.{}::{}",
                           owner == behaviour.record ? "self" : fmt::format("(({}&)self)", entity(owner).type),
                           entity(owner).type, entity(member).name);
    }

    [[nodiscard]] std::string enumerators(EntityId property) const {
        const std::vector<EntityId>& type = entity(property).gives;
        if (type.size() != 1 || entity(type.front()).kind != Kind::enumeration || entity(property).bits == 0) return {};
        std::vector<EntityId> all = members_[type.front()];
        std::erase_if(all, [&](EntityId each) { return entity(each).kind != Kind::enumerator; });
        std::ranges::sort(all, {}, [&](EntityId each) { return entity(each).position; });
        std::string list;
        for (const EntityId each : all) {
            list += fmt::format("{}{{\"{}\", {}}}", list.empty() ? "" : ", ", entity(each).name, entity(each).value);
        }
        return fmt::format(", {{{}}}", list);
    }

    /// Befriends the generated code wherever it could not otherwise name the entity.
    void open(EntityId id) {
        const EntityId parent = entity(id).parent;
        for (const EntityId argument : entity(id).arguments) open(argument);
        if (parent == none || entity(parent).kind != Kind::record) return;
        open(parent);
        if (!entity(id).is.hidden) return;
        EntityId written = parent;
        while (entity(written).is.instantiated && entity(written).pattern != none) written = entity(written).pattern;
        const Span brace = entity(written).opening;
        if (!brace) {
            refuse(id,
                   fmt::format("the registration cannot reach {}, which is not public in a library's class",
                               display(facts_, id)),
                   {{{}, "make it public there, or leave it out of the hooks' `methods`"}});
        } else if (befriended_.insert(brace).second) {
            std::vector<Edit>& edits = plan_.changes[brace.file].edits;
            const Edit edit{brace.end, brace.end, std::string(friendship)};
            edits.insert(std::ranges::upper_bound(edits, edit), edit);
        }
    }

    const Project& project_;
    const Facts& facts_;
    const Plan& shipped_;
    Plan& plan_;
    std::vector<std::vector<EntityId>> members_; ///< What each entity holds that is kept.
    std::set<std::string> defined_;
    std::set<Span> befriended_;
};

} // namespace

void addRegistration(const Project& project, const Facts& facts, const Plan& shipped, Plan& plan) {
    Registration(project, facts, shipped, plan).run();
}

} // namespace solstrip
