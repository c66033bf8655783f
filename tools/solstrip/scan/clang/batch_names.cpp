#include "scan/clang/batch_names.hpp"

#include "scan/clang/mentions.hpp"
#include "scan/clang/references.hpp"
#include "scan/clang/traits.hpp"

#include <clang/Sema/Sema.h>

namespace solstrip {

using namespace clang;

namespace {

bool isInNamespace(const Decl& declaration) {
    return declaration.getDeclContext()->getRedeclContext()->isFileContext();
}

class NameCheck {
public:
    NameCheck(Sema& sema, const Segments& segments, std::span<const Source* const> sources)
        : files_(sema.SourceMgr), segments_(segments), sources_(sources), objections_(segments.orders().size()) {
        survey(*sema.Context.getTranslationUnitDecl());
    }

    std::vector<std::string> run(const Instantiations& instantiations) && {
        for (const Decl* each : written_) checkWritten(*each);
        for (const auto& [instantiation, source] : instantiations) checkInstantiation(*instantiation, source);
        for (const Decl* each : written_) checkLocal(*each);
        return std::move(objections_);
    }

private:
    using Order = Segments::Order;

    [[nodiscard]] SegmentId at(const Decl& declaration) const { return segments_.at(declaration.getLocation()); }
    [[nodiscard]] bool isOwned(SegmentId segment) const { return segment != none && segments_.isOwned(segment); }

    void survey(const DeclContext& scope) {
        for (const Decl* each : scope.decls()) {
            if (isa<NamespaceDecl, LinkageSpecDecl>(each)) {
                survey(*cast<DeclContext>(each));
            } else if (const auto* directive = dyn_cast<UsingDirectiveDecl>(each)) {
                const bool matters = !each->isImplicit() && (isOwned(at(*each)) || scope.isTranslationUnit());
                if (matters)
                    directives_[directive->getNominatedNamespace()->getPrimaryContext()].emplace_back(at(*each), each);
            } else if (!each->isImplicit() && isOwned(at(*each))) {
                written_.push_back(each);
                const auto* named = dyn_cast<NamedDecl>(each);
                if (named != nullptr && named->getIdentifier() != nullptr && isInNamespace(*named) &&
                    patternOf(*named) == nullptr)
                    namesakes_[named->getIdentifier()].push_back(named);
            }
        }
    }

    template <class Differs> void object(const NamedDecl& subject, const char* reason, const Differs& differs) {
        for (const auto& [source, order] : llvm::enumerate(segments_.orders())) {
            if (objections_[source].empty() && differs(order, source))
                objections_[source] = reason + subject.getNameAsString();
        }
    }

    /// Whether it stands after the use, with no `#include` between them.
    [[nodiscard]] bool follows(const Decl& declaration, SourceLocation use) const {
        const auto place = files_.getDecomposedExpansionLoc(declaration.getLocation());
        const auto ofUse = files_.getDecomposedExpansionLoc(use);
        return place.first == ofUse.first && place.second > ofUse.second && at(declaration) == segments_.at(use);
    }

    /// The segments that declare it, in time for any `use`. That of a template's instantiation are the template's.
    [[nodiscard]] llvm::SmallVector<SegmentId> declaring(const NamedDecl& declaration, SourceLocation use = {}) const {
        // An imported name is no more visible for being imported elsewhere too.
        if (isa<UsingShadowDecl>(declaration) && !isOwned(at(declaration))) return {};
        const Decl* pattern =
            isTemplateInstantiation(specializationKind(declaration)) ? patternOf(declaration) : nullptr;
        llvm::SmallVector<SegmentId> found;
        for (const Decl* each : (pattern != nullptr ? pattern : &declaration)->redecls()) {
            if (each->isImplicit() && isa<FunctionDecl>(each) && isInNamespace(*each)) return {};
            if (!isPhantom(*each) && !(isInNamespace(*each) && follows(*each, use))) found.push_back(at(*each));
        }
        llvm::append_range(found, inPassing_.lookup(declaration.getCanonicalDecl()));

        return llvm::is_contained(found, none) ? llvm::SmallVector<SegmentId>() : found;
    }

    static bool readsBy(const Order& order, llvm::ArrayRef<SegmentId> any, SegmentId use) {
        return llvm::any_of(any, [&](SegmentId each) { return order.readsBy(each, use); });
    }

    static bool lacks(const Order& order, llvm::ArrayRef<SegmentId> any) {
        return !any.empty() && llvm::none_of(any, [&](SegmentId each) { return order.reads(each); });
    }

    void checkWritten(const Decl& code) {
        forEachReference(code, [&](const Reference& reference) {
            const NamedDecl& used = reference.used;
            const SegmentId segment = segments_.at(reference.at);
            if (!isOwned(segment)) return;
            if (reference.declares) {
                inPassing_[used.getCanonicalDecl()].push_back(segment);
                return;
            }
            if (reference.scope != nullptr && isInNamespace(used) && used.getIdentifier() != nullptr)
                checkDirectives(reference, segment);
            if (isInNamespace(used)) checkNamesakes(reference, segment);
            if (!checked_.insert({&used, segment}).second) return;
            const auto any = declaring(used, reference.at);
            const bool mayComeLater = reference.dependent || !isInNamespace(used);
            if (!any.empty() && !llvm::is_contained(any, segment)) {
                object(used, "only another source includes the declaration of ", [&](const Order& order, std::size_t) {
                    return order.reads(segment) && (mayComeLater ? lacks(order, any) : !readsBy(order, any, segment));
                });
            }
            if (const auto* tag = dyn_cast<TagDecl>(&used)) checkDefinition(*tag, segment);
        });
    }

    /// Each program may give a class that a header only declares a definition of its own.
    void checkDefinition(const TagDecl& tag, SegmentId segment) {
        const SegmentId definition = tag.getDefinition() != nullptr ? at(*tag.getDefinition()) : none;
        if (!segments_.isLocal(definition)) return;
        object(tag, "only another program defines ", [&](const Order& order, std::size_t source) {
            return order.reads(segment) && !sources_[source]->linksWith(*sources_[segments_.reader(definition)]);
        });
    }

    static const DeclContext* homeOf(const Decl& declaration) {
        const DeclContext* home = declaration.getDeclContext()->getRedeclContext();
        while (home->isInlineNamespace()) home = home->getParent();
        return home->getPrimaryContext();
    }

    static const DeclContext* spaceOf(const Reference& reference) {
        return reference.scope != nullptr ? reference.scope->getEnclosingNamespaceContext() : nullptr;
    }

    /// Whether the using-directives of the segments that are `inForce` may lead the lookup to the namespace.
    bool leadsTo(const DeclContext* target, const Reference& reference,
                 llvm::function_ref<bool(SegmentId)> inForce) const {
        llvm::SmallSetVector<const DeclContext*, 4> spaces;
        spaces.insert(target);
        for (std::size_t next = 0; next < spaces.size(); ++next) {
            const auto known = directives_.find(spaces[next]);
            if (known == directives_.end()) continue;
            for (const auto& [segment, directive] : known->second) {
                if (!inForce(segment) || follows(*directive, reference.at)) continue;
                if (reference.scope == nullptr || homeOf(*directive)->Encloses(reference.scope)) return true;
                spaces.insert(homeOf(*directive));
            }
        }
        return false;
    }

    bool leadsAlone(const DeclContext* target, const Reference& reference, SegmentId use, const Order& order) const {
        return leadsTo(target, reference, [&](SegmentId each) { return order.readsBy(each, use); });
    }

    /// Only the project's directives are hidden from the sources that do not include them.
    bool ledInBatch(const DeclContext* target, const Reference& reference, SegmentId use) const {
        const Order& reader = segments_.orders()[segments_.reader(use)];
        return leadsTo(target, reference,
                       [&](SegmentId each) { return isOwned(each) ? reader.readsBy(each, use) : each <= use; });
    }

    /// The name may have been found through a using-directive.
    void checkDirectives(const Reference& reference, SegmentId segment) {
        const DeclContext* home = homeOf(reference.used);
        if (home->Encloses(reference.scope) || !throughDirective_.insert({home, segment, spaceOf(reference)}).second ||
            !ledInBatch(home, reference, segment))
            return;
        object(reference.used, "another source's using-directive may lead to ", [&](const Order& order, std::size_t) {
            return order.reads(segment) && !leadsAlone(home, reference, segment, order);
        });
    }

    /// Whether lookup might prefer `other`. `scope` is null for a qualified name.
    static bool competes(const NamedDecl& other, const NamedDecl& used, const DeclContext* scope) {
        const auto isUsed = [&](const Decl* each) { return representative(each) == representative(&used); };
        const auto* import = dyn_cast<UsingDecl>(&other);
        if (isUsed(&other) || (import != nullptr && llvm::any_of(import->shadows(), isUsed))) return false;
        const DeclContext* home = other.getDeclContext()->getRedeclContext();
        if (scope == nullptr) return home->Equals(used.getDeclContext()->getRedeclContext());
        return home->Encloses(scope) || (other.getAsFunction() != nullptr && used.getAsFunction() != nullptr);
    }

    /// A source may include something else of the name, or a using-directive for it, before the header that uses it.
    void checkNamesakes(const Reference& reference, SegmentId segment) {
        const NamedDecl& used = reference.used;
        const auto known = namesakes_.find(used.getIdentifier());
        const DeclContext* space = spaceOf(reference);
        if (known == namesakes_.end() || !compared_.insert({&used, segment, space}).second ||
            segments_.isLocal(segment))
            return;
        for (const NamedDecl* other : known->second) {
            const auto places = declaring(*other, reference.at);
            const auto wasSeen = [&](SegmentId place) { return place <= segment && !segments_.isLocal(place); };
            const bool seen = llvm::any_of(places, wasSeen);
            const DeclContext* home = homeOf(*other);
            if (seen && (!directives_.contains(home) || home == homeOf(used) || ledInBatch(home, reference, segment)))
                continue;
            if (follows(*other, reference.at) || !competes(*other, used, space)) continue;
            object(used, "it includes its headers in another order, which may change the meaning of ",
                   [&](const Order& order, std::size_t) {
                       return order.reads(segment) && order.readsBy(at(*other), segment) &&
                              (!seen || leadsAlone(home, reference, segment, order));
                   });
        }
    }

    /// Whether only one source could name it: it, or one of its template arguments, is that source's own.
    bool isLocal(const Decl& declaration) {
        if (isa<NamespaceDecl, TranslationUnitDecl, LinkageSpecDecl>(declaration)) return false;
        if (const auto known = local_.find(&declaration); known != local_.end()) return known->second;
        local_[&declaration] = false;
        const auto* tag = dyn_cast<TagDecl>(&declaration);
        const Decl* home =
            tag != nullptr && tag->getDefinition() != nullptr ? tag->getDefinition() : declaration.getMostRecentDecl();
        while (!isa<TagDecl>(home) && !home->isFirstDecl() && !isPhantom(*home->getPreviousDecl()))
            home = home->getPreviousDecl();
        const bool local = segments_.isLocal(at(*home)) || hasLocalArgument(declaration) ||
                           isLocal(*cast<Decl>(declaration.getDeclContext()));
        return local_[&declaration] = local;
    }

    bool anyLocal(const Mentions& mentions) {
        return llvm::any_of(mentions.named, [&](const Mentions::Named& each) { return isLocal(*each.declaration); });
    }

    bool hasLocalArgument(const Decl& declaration) {
        Mentions arguments;
        for (const TemplateArgument& argument : templateArguments(declaration)) arguments.add(argument);
        return anyLocal(arguments);
    }

    /// Later sources get the same instantiation, so what it found of this source's own spoils them all.
    void checkInstantiation(const Decl& instantiation, std::uint32_t source) {
        const bool shared = !isLocal(instantiation);
        const auto use = [&](const NamedDecl& used) {
            if (shared && isa<FunctionDecl, FunctionTemplateDecl>(used) && isInNamespace(used))
                called_.try_emplace(used.getDeclName(), source);
            if (!isOwned(at(used))) return;
            const auto any = declaring(used);

            const bool spoils = shared && isLocal(used);
            object(used, "a template finds another source's ", [&](const Order& order, std::size_t other) {
                return other == source ? lacks(order, any) : other > source && spoils;
            });
        };
        if (const auto* function = dyn_cast<FunctionDecl>(&instantiation)) {
            forEachReference(function->getBody(), [&](const Reference& each) { use(each.used); });
        } else if (const auto* pattern = dyn_cast_or_null<NamedDecl>(patternOf(instantiation))) {
            use(*pattern);
        }
    }

    /// A source's own specialization or overload for shared types may be meant for an instantiation that is shared.
    void checkLocal(const Decl& declaration) {
        const auto* named = dyn_cast<NamedDecl>(&declaration);
        if (named == nullptr || !segments_.isLocal(at(declaration))) return;
        const std::uint32_t source = segments_.reader(at(declaration));
        const Decl* pattern = patternOf(declaration);
        if (pattern != nullptr && isa<TagDecl>(declaration) &&
            specializationKind(declaration) == TSK_ExplicitSpecialization && !isLocal(*pattern) &&
            !hasLocalArgument(declaration) &&
            llvm::all_of(declaration.redecls(), [&](const Decl* each) { return segments_.isLocal(at(*each)); })) {
            const auto any = declaring(*cast<NamedDecl>(pattern));
            object(*named, "another source specializes ",
                   [&](const Order& order, std::size_t other) { return other > source && !lacks(order, any); });
        }
        const FunctionDecl* function = declaration.getAsFunction();
        const auto call = called_.find(named->getDeclName());
        if (function == nullptr || !isInNamespace(*function) || !isLocal(*function) || call == called_.end() ||
            call->second >= source)
            return;
        Mentions types;
        for (const ParmVarDecl* parameter : function->parameters()) types.add(parameter->getType());
        if (anyLocal(types) || (types.named.empty() && !function->isTemplated())) return;
        object(*named, "another source's templates could not find its ",
               [&](const Order&, std::size_t other) { return other == source; });
    }

    const SourceManager& files_;
    const Segments& segments_;
    std::span<const Source* const> sources_;
    std::vector<std::string> objections_;
    std::vector<const Decl*> written_; ///< The project's declarations in namespaces.
    llvm::DenseMap<const DeclContext*, std::vector<std::pair<SegmentId, const Decl*>>> directives_;
    llvm::DenseMap<const IdentifierInfo*, std::vector<const NamedDecl*>> namesakes_;
    llvm::DenseSet<std::pair<const NamedDecl*, SegmentId>> checked_;
    llvm::DenseSet<std::tuple<const NamedDecl*, SegmentId, const DeclContext*>> compared_;
    llvm::DenseSet<std::tuple<const DeclContext*, SegmentId, const DeclContext*>> throughDirective_;
    llvm::DenseMap<const Decl*, std::vector<SegmentId>> inPassing_;
    llvm::DenseMap<const Decl*, bool> local_;
    llvm::DenseMap<DeclarationName, std::uint32_t> called_; ///< By a shared instantiation; with the first such source.
};

} // namespace

std::vector<std::string> nameObjections(Sema& sema, const Segments& segments, const Instantiations& instantiations,
                                        std::span<const Source* const> sources) {
    return NameCheck(sema, segments, sources).run(instantiations);
}

} // namespace solstrip
