#include "scan/clang/reach.hpp"

#include "scan/clang/mentions.hpp"

#include <clang/AST/DeclCXX.h>
#include <clang/AST/ExprCXX.h>

namespace solstrip {

using namespace clang;

namespace {

/// The declarations that one function's own code refers to.
class DirectUses {
public:
    Reach::Reached found;

    void add(const FunctionDecl& function) {
        if (const auto* constructor = dyn_cast<CXXConstructorDecl>(&function)) {
            for (const CXXCtorInitializer* initializer : constructor->inits()) add(initializer->getInit());
            // The virtual table refers to them, and through it they may be called.
            for (const CXXMethodDecl* method : constructor->getParent()->methods()) {
                if (method->isVirtual()) found.uses.insert(method);
            }
        }
        if (const auto* destructor = dyn_cast<CXXDestructorDecl>(&function)) addParts(*destructor->getParent());
        add(function.getBody());
    }

private:
    void call(const FunctionDecl* function) {
        if (function == nullptr) return;
        found.uses.insert(function);
        found.calls.insert(function);
    }

    void destroy(QualType type) {
        const CXXRecordDecl* record = type.isNull() ? nullptr : type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
        if (record != nullptr && record->hasDefinition() && !record->hasTrivialDestructor())
            call(record->getDestructor());
    }

    void addParts(const CXXRecordDecl& record) {
        for (const FieldDecl* field : record.fields()) destroy(field->getType());
        for (const CXXBaseSpecifier& base : record.bases()) destroy(base.getType());
        // A shared pointer destroys its object through a virtual call on a class that does not name it.
        if (record.getIdentifier() != nullptr && record.getName() == "shared_ptr") {
            destroy(templateArguments(record).front().getAsType());
        }
    }

    void add(const Stmt* node) {
        if (node == nullptr) return;
        if (const auto* reference = dyn_cast<DeclRefExpr>(node)) {
            if (!reference->getDecl()->isDefinedOutsideFunctionOrMethod() && isa<VarDecl>(reference->getDecl())) return;
            found.uses.insert(reference->getDecl());
        } else if (const auto* member = dyn_cast<MemberExpr>(node)) {
            found.uses.insert(member->getMemberDecl());
        } else if (const auto* invocation = dyn_cast<CallExpr>(node)) {
            call(invocation->getDirectCallee());
        } else if (const auto* construction = dyn_cast<CXXConstructExpr>(node)) {
            call(construction->getConstructor());
            destroy(construction->getType());
        } else if (const auto* inherited = dyn_cast<CXXInheritedCtorInitExpr>(node)) {
            call(inherited->getConstructor());
        } else if (const auto* allocation = dyn_cast<CXXNewExpr>(node)) {
            call(allocation->getOperatorNew());
        } else if (const auto* release = dyn_cast<CXXDeleteExpr>(node)) {
            call(release->getOperatorDelete());
            destroy(release->getDestroyedType());
        } else if (const auto* aggregate = dyn_cast<CXXParenListInitExpr>(node)) {
            addFields(*aggregate);
        }
        for (const Stmt* child : node->children()) add(child);
    }

    /// `emplace_back(1, 2)` on an aggregate gives its fields by position, and no edit can change that.
    void addFields(const CXXParenListInitExpr& aggregate) {
        const CXXRecordDecl* record = aggregate.getType()->getAsCXXRecordDecl();
        if (record == nullptr) return;
        for (const FieldDecl* field : record->fields()) {
            if (record->getNumBases() + field->getFieldIndex() < aggregate.getUserSpecifiedInitExprs().size()) {
                found.uses.insert(field);
            }
        }
    }
};

} // namespace

bool Reach::owned(const Decl& declaration) {
    const auto [known, added] = owned_.try_emplace(&declaration, false);
    if (!added) return known->second;
    // A builtin or a global `operator new` is declared implicitly, wherever it is first used.
    const auto written = [&](const Decl* each) {
        return (!each->isImplicit() || !isa<FunctionDecl>(each) || each->getDeclContext()->isRecord()) &&
               text_.owned(each->getLocation());
    };
    // An explicit instantiation stands in the project, but its text does not.
    const auto* record = dyn_cast<CXXRecordDecl>(&declaration);
    const Decl* pattern = record != nullptr ? record->getTemplateInstantiationPattern() : nullptr;
    if (pattern != nullptr) return known->second = written(pattern);
    const auto* method = dyn_cast<CXXMethodDecl>(&declaration);
    if (method != nullptr && method->isImplicit()) {
        const bool result = owned(*method->getParent());
        return owned_[&declaration] = result;
    }
    return known->second = llvm::any_of(declaration.redecls(), written);
}

bool Reach::involvesProject(const Decl& declaration) {
    if (isa<NamespaceDecl, TranslationUnitDecl, LinkageSpecDecl>(declaration)) return false;
    if (const auto known = involves_.find(&declaration); known != involves_.end()) return known->second;
    involves_[&declaration] = false;
    Mentions arguments;
    for (const TemplateArgument& argument : templateArguments(declaration)) arguments.add(argument);
    const bool result =
        owned(declaration) || involvesProject(*cast<Decl>(declaration.getLexicalDeclContext())) ||
        involvesProject(*cast<Decl>(declaration.getDeclContext())) ||
        llvm::any_of(arguments.named, [&](const auto& named) { return involvesProject(*named.declaration); });
    return involves_[&declaration] = result;
}

const Reach::Reached& Reach::direct(const FunctionDecl& function) {
    const auto [known, added] = direct_.try_emplace(&function);
    if (added) {
        DirectUses uses;
        const FunctionDecl* definition = function.getDefinition();
        uses.add(definition != nullptr ? *definition : function);
        const auto irrelevant = [&](const NamedDecl* used) { return !involvesProject(*used); };
        uses.found.uses.remove_if(irrelevant);
        uses.found.calls.remove_if(irrelevant);
        known->second = std::move(uses.found);
    }
    return known->second;
}

Reach::Declarations Reach::closure(const FunctionDecl& function, Declarations Reached::* edges) {
    Declarations seen;
    Declarations found;
    seen.insert(&function);
    for (std::size_t next = 0; next < seen.size(); ++next) {
        if (next > 0 && owned(*seen[next])) {
            found.insert(seen[next]);
        } else if (const auto* inner = dyn_cast<FunctionDecl>(seen[next])) {
            seen.insert_range(direct(*inner).*edges);
        }
    }
    return found;
}

Reach::Reached Reach::from(const FunctionDecl& function) {
    if (!involvesProject(function)) return {};
    return {closure(function, &Reached::uses), closure(function, &Reached::calls)};
}

} // namespace solstrip
