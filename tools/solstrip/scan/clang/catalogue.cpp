#include "scan/clang/catalogue.hpp"

#include "scan/clang/batch.hpp"
#include "scan/clang/traits.hpp"
#include "scan/hash.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/QualTypeNames.h>
#include <clang/Index/USRGeneration.h>

namespace solstrip {

using namespace clang;

namespace {

std::string nameOf(const Decl& declaration) {
    const auto* named = dyn_cast<NamedDecl>(&declaration);
    if (named == nullptr || isa<UsingDirectiveDecl>(named)) return {};
    if (isa<CXXConstructorDecl, CXXDestructorDecl>(named)) {
        return (isa<CXXDestructorDecl>(named) ? "~" : "") + nameOf(*cast<Decl>(named->getDeclContext()));
    }
    return named->getNameAsString();
}

/// Templates of functions are left out: they overload by constraints that a USR does not tell apart.
bool isLinkedByName(const Decl& declaration, const Entity& entity) {
    if (entity.kind == Kind::space) return true;
    const auto* function = dyn_cast<FunctionDecl>(&declaration);
    if (function != nullptr && (entity.is.generic || entity.is.instantiated)) return false;
    return isa<TagDecl, FunctionDecl, VarDecl>(declaration) && !entity.is.unnamed && !entity.is.closure &&
           declaration.getParentFunctionOrMethod() == nullptr && cast<NamedDecl>(declaration).isExternallyVisible();
}

} // namespace

EntityId Catalogue::id(const Decl* declaration) {
    declaration = representative(declaration);
    if (declaration == nullptr) return none;
    if (const auto known = ids_.find(declaration); known != ids_.end()) return known->second;
    ids_[declaration] = none;

    Entity entity;
    entity.kind = kindOf(*declaration);
    entity.is = traitsOf(*declaration);
    entity.is.library = !reach.owned(*declaration);
    entity.name = nameOf(*declaration);
    entity.parent = id(cast<Decl>(declaration->getDeclContext()));
    Mentions arguments;
    for (const TemplateArgument& argument : templateArguments(*declaration)) arguments.add(argument);
    entity.arguments = ids(arguments);
    entity.seenBy = seenBy(*declaration);
    identify(entity, *declaration);

    facts.entities.push_back(std::move(entity));
    declarations_.push_back(declaration);
    return ids_[declaration] = static_cast<EntityId>(declarations_.size() - 1);
}

std::vector<EntityId> Catalogue::ids(const Mentions& mentions) {
    std::vector<EntityId> found;
    for (const Mentions::Named& named : mentions.named) {
        const EntityId entity = id(named.declaration);
        if (entity != none && !llvm::is_contained(found, entity)) found.push_back(entity);
    }
    return found;
}

SourceSet Catalogue::readers(SourceLocation location) const {
    return batch_ == nullptr ? 1 : batch_->readers(location);
}

bool Catalogue::trusts(const Decl* declaration) const {
    return declaration != nullptr && (batch_ == nullptr || batch_->trusts(*declaration));
}

const Decl* Catalogue::firstTrusted(const Decl& declaration) const {
    const Decl* first = &declaration;
    for (const Decl* each = declaration.getMostRecentDecl(); each != nullptr; each = each->getPreviousDecl()) {
        if (trusts(each)) first = each;
    }
    return first;
}

bool Catalogue::lists(const Decl& declaration) {
    return batch_ == nullptr ||
           (trusts(&declaration) && !batch_->madeForDeferred(declaration) && seenBy(declaration) != 0);
}

SourceSet Catalogue::seenBy(const Decl& declaration) {
    if (batch_ == nullptr || isa<TranslationUnitDecl>(declaration)) return readers({});
    if (const auto known = seenBy_.find(&declaration); known != seenBy_.end()) return known->second;
    SourceSet seen = 0;
    const bool instantiated = isTemplateInstantiation(specializationKind(declaration));
    for (const Decl* each : declaration.redecls()) seen |= instantiated ? readers({}) : readers(each->getLocation());
    seenBy_[&declaration] = seen;
    Mentions arguments;
    for (const TemplateArgument& argument : templateArguments(declaration)) arguments.add(argument);
    for (const Mentions::Named& each : arguments.named) seen &= seenBy(*each.declaration);
    if (const Decl* pattern = instantiated ? patternOf(declaration) : nullptr) seen &= seenBy(*pattern);
    if (!declaration.getDeclContext()->getRedeclContext()->isFileContext())
        seen &= seenBy(*cast<Decl>(declaration.getDeclContext()));
    return seenBy_[&declaration] = seen;
}

void Catalogue::identify(Entity& entity, const Decl& declaration) {
    const auto* tag = dyn_cast<TagDecl>(&declaration);
    const SourceLocation location =
        (tag != nullptr && trusts(tag->getDefinition()) ? tag->getDefinition() : firstTrusted(declaration))
            ->getLocation();
    entity.place = text.place(location);
    entity.is.external = isLinkedByName(declaration, entity);

    llvm::SmallString<256> usr;
    const bool overloaded = isa<FunctionDecl>(declaration) && entity.is.implicit;
    if (entity.is.external || overloaded || !templateArguments(declaration).empty()) {
        index::generateUSRForDecl(&declaration, usr);
    }
    const std::uint64_t named = hashWords(entity.kind, hashText(entity.name), hashText(usr.str()));
    // Where an instantiation stands depends on whether a source needed its definition.
    const bool specializes = entity.is.instantiated && isa<ClassTemplateSpecializationDecl, FunctionDecl>(declaration);
    const EntityId pattern = specializes ? id(patternOf(declaration)) : none;
    std::uint64_t placed = named;
    if (pattern != none) {
        placed = hashWords(named, facts.entities[pattern].key);
    } else if (entity.kind != Kind::space || !entity.is.library) {
        placed = hashPlace(named, entity.place);
        for (const Place step : text.trail(location)) placed = hashPlace(placed, step);
    }

    // A friend that a class template defines lives in the namespace, once for each instantiation of the class.
    const bool isHosted =
        specializes && declaration.getFriendObjectKind() != Decl::FOK_None && entity.arguments.empty();
    const EntityId host = isHosted ? id(cast<Decl>(declaration.getLexicalDeclContext())) : none;
    if (host != none) placed = hashWords(placed, facts.entities[host].key);

    const Entity* parent = entity.parent != none ? &facts.entities[entity.parent] : nullptr;
    const bool inSpace = parent == nullptr || parent->kind == Kind::space;
    entity.key = hashWords(placed, parent == nullptr ? 0 : inSpace ? parent->linkName : parent->key);
    entity.linkName = entity.is.external ? named : hashWords(placed, parent == nullptr ? 0 : parent->linkName);
    for (const EntityId argument : entity.arguments) {
        entity.key = hashWords(entity.key, facts.entities[argument].key);
        entity.linkName = hashWords(entity.linkName, facts.entities[argument].linkName);
    }
    // A parameter pack, or a file that is included twice, gives several entities from one token.
    while (!keys_.insert({entity.key, entity.seenBy}).second) {
        entity.key = hashWords(entity.key);
        entity.linkName = hashWords(entity.linkName);
    }
}

std::uint64_t Catalogue::hashPlace(std::uint64_t seed, Place place) {
    if (!place) return seed;
    while (pathHashes_.size() <= place.file) {
        pathHashes_.push_back(hashText(text.project().portable(facts.files[pathHashes_.size()].path)));
    }
    return hashWords(seed, pathHashes_[place.file], place.offset);
}

const std::string& Catalogue::spell(QualType type) {
    type = type.getCanonicalType();
    const auto [known, added] = spellings_.try_emplace(type.getAsOpaquePtr());
    if (added && !type->isDependentType() && !type->isUndeducedType()) {
        PrintingPolicy policy = context.getPrintingPolicy();
        policy.SuppressUnwrittenScope = true;
        policy.AnonymousTagLocations = false;
        known->second = TypeName::getFullyQualifiedName(type, context, policy, context.getLangOpts().CPlusPlus);
    }
    return known->second;
}

} // namespace solstrip
