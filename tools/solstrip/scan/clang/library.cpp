#include "scan/clang/library.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclCXX.h>
#include <clang/Basic/Builtins.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

namespace solstrip {

using namespace clang;

namespace {

llvm::StringSet<> words(StringRef text) {
    llvm::StringSet<> set;
    for (const StringRef word : llvm::split(text, ' ')) set.insert(word);
    return set;
}

StringRef nameOf(const NamedDecl& declaration) {
    return declaration.getIdentifier() != nullptr ? declaration.getName() : "";
}

bool isStandard(const Decl& declaration) {
    const NamespaceDecl* outermost = nullptr;
    for (const DeclContext* scope = declaration.getDeclContext(); scope != nullptr; scope = scope->getParent()) {
        if (const auto* space = dyn_cast<NamespaceDecl>(scope)) outermost = space;
    }
    return outermost != nullptr && (nameOf(*outermost) == "std" || nameOf(*outermost) == "__gnu_cxx");
}

bool isHandleClass(const CXXRecordDecl& record) {
    static const auto names =
        words("span basic_string_view reference_wrapper shared_ptr __shared_ptr __shared_ptr_access "
              "weak_ptr __weak_ptr _Bit_reference __wrap_iter");
    return isStandard(record) && (names.contains(nameOf(record)) || nameOf(record).contains_insensitive("iterator"));
}

/// Classes whose methods touch only the object and the arguments.
bool isValueClass(const CXXRecordDecl& record) {
    static const auto names =
        words("vector deque list forward_list array map multimap set multiset unordered_map unordered_multimap "
              "unordered_set unordered_multiset queue stack priority_queue basic_string bitset pair tuple optional "
              "variant any function unique_ptr allocator default_delete hash initializer_list complex "
              "basic_stringstream basic_ostringstream basic_istringstream basic_ostream basic_ios ios_base");
    return isHandleClass(record) || (isStandard(record) && names.contains(nameOf(record)));
}

/// Gives access to what its argument holds, and changes nothing.
bool isAccessor(const FunctionDecl& function) {
    static const auto names = words("begin end cbegin cend rbegin rend front back top data c_str at get get_if find "
                                    "find_if lower_bound upper_bound min_element max_element value next prev");
    const auto* method = dyn_cast<CXXMethodDecl>(&function);
    switch (function.getOverloadedOperator()) {
    case OO_Subscript: return method != nullptr && !nameOf(*method->getParent()).ends_with("map");
    case OO_Star:
    case OO_Arrow:
    case OO_Plus:
    case OO_Minus: return true;
    default: return isStandard(function) && names.contains(nameOf(function));
    }
}

bool onlyReads(const FunctionDecl& function) {
    static const auto names = words("to_string to_wstring format min max clamp size empty count count_if all_of any_of "
                                    "none_of accumulate distance equal binary_search make_unique make_shared make_pair "
                                    "make_tuple make_optional setw setprecision setfill holds_alternative ref cref");
    const OverloadedOperatorKind op = function.getOverloadedOperator();
    const bool compares = op == OO_Less || op == OO_Greater || (op >= OO_EqualEqual && op <= OO_Spaceship);
    return (compares && (isStandard(function) || function.isConstexpr())) ||
           (isStandard(function) && names.contains(nameOf(function)));
}

bool staysWithArguments(const FunctionDecl& function) {
    static const auto standard = words("swap exchange sort stable_sort reverse fill copy copy_if transform for_each "
                                       "remove remove_if unique erase erase_if iota to_chars");
    static const auto fromC = words("memcpy memmove memset strcpy strncpy strcat sprintf snprintf vsnprintf malloc "
                                    "calloc realloc free aligned_alloc");
    if (const auto* method = dyn_cast<CXXMethodDecl>(&function);
        method != nullptr && isValueClass(*method->getParent())) {
        return method->getOverloadedOperator() != OO_Call || nameOf(*method->getParent()) != "function";
    }
    StringRef name = nameOf(function);
    name.consume_front("__builtin_");
    if (isStandard(function) ? standard.contains(name) || function.isOverloadedOperator() : fromC.contains(name))
        return true;
    return function.isConstexpr() && !function.getDeclContext()->isFunctionOrMethod();
}

bool isDeclaredPure(const FunctionDecl& function) {
    const Builtin::Context& builtins = function.getASTContext().BuiltinInfo;
    const unsigned builtin = function.getBuiltinID();
    static const auto fromC = words("strlen strcmp strncmp memcmp strchr strrchr strstr");
    return function.hasAttr<ConstAttr>() || function.hasAttr<PureAttr>() || fromC.contains(nameOf(function)) ||
           (builtin != 0 && (builtins.isConst(builtin) || builtins.isConstWithoutErrnoAndExceptions(builtin) ||
                             builtins.isConstWithoutExceptions(builtin)));
}

bool isSynchronisation(const FunctionDecl& function) {
    const auto* method = dyn_cast<CXXMethodDecl>(&function);
    return method != nullptr && !isa<CXXConstructorDecl>(method) && nameOf(*method->getParent()).contains("atomic");
}

bool takesCallback(const FunctionDecl& function) {
    return !isa<CXXMethodDecl>(function) && llvm::any_of(function.parameters(), [](const ParmVarDecl* parameter) {
        const QualType type = parameter->getType().getNonReferenceType();
        const CXXRecordDecl* record = type->getAsCXXRecordDecl();
        return type->isFunctionType() || type->isFunctionPointerType() || type->isMemberFunctionPointerType() ||
               (record != nullptr && nameOf(*record) == "function");
    });
}

bool onlyStoresArguments(const FunctionDecl& function) {
    static const auto writing = words("swap copy splice merge");
    const auto* method = dyn_cast<CXXMethodDecl>(&function);
    return method != nullptr && isValueClass(*method->getParent()) && !writing.contains(nameOf(function));
}

bool mayTake(QualType parameter) {
    const QualType type = parameter.getNonReferenceType();
    return parameter->isRValueReferenceType() && !type.isConstQualified() && !type->isScalarType();
}

bool mayWrite(QualType parameter) {
    const QualType type = parameter.getNonReferenceType();
    if (parameter->isReferenceType() && !type.isConstQualified()) return true;
    if (type->isPointerType()) return !type->getPointeeType().isConstQualified();
    return isHandle(type) && nameOf(*type->getAsCXXRecordDecl()) != "basic_string_view";
}

/// Of a function that is known to touch nothing but its arguments.
Footprint footprintOnArguments(const FunctionDecl& function, bool reads) {
    const auto* method = dyn_cast<CXXMethodDecl>(&function);
    const bool receives = method != nullptr && method->isImplicitObjectMemberFunction();
    Footprint footprint{receives && !method->isConst() ? argumentMemory(0) : 0, unknownMemory};
    const bool streams = function.getOverloadedOperator() == OO_LessLess;
    const bool stores = reads || onlyStoresArguments(function);
    for (unsigned index = 0; index < function.getNumParams(); ++index) {
        const unsigned argument = index + (receives ? 1 : 0);
        const QualType type = function.getParamDecl(index)->getType();
        if (mayTake(type)) footprint.takes |= argumentMemory(argument);
        if (mayWrite(type) && !stores && (!streams || argument == 0)) footprint.writes |= argumentMemory(argument);
    }
    // What a container or a stream gives back when it is changed lies within it.
    if (streams || (receives && isValueClass(*method->getParent()) && !isHandleClass(*method->getParent()))) {
        footprint.result = argumentMemory(0);
    }
    if (nameOf(function).ends_with("alloc")) footprint.result = 0;
    return footprint;
}

} // namespace

Footprint libraryFootprint(const FunctionDecl& function) {
    if (function.isReplaceableGlobalAllocationFunction()) return {};
    if (function.getOverloadedOperator() == OO_New && function.isReservedGlobalPlacementOperator()) {
        return {argumentMemory(1), argumentMemory(1)};
    }
    const bool pure = isDeclaredPure(function) || function.isTrivial();
    const bool reads = onlyReads(function);
    const bool accessor = isAccessor(function);
    const bool known = pure || reads || staysWithArguments(function) || (accessor && isStandard(function));
    if (!known || isSynchronisation(function) || takesCallback(function)) return {unknownMemory, unknownMemory};
    if (pure) return {0, unknownMemory};
    if (accessor) return {0, argumentMemory(0)};
    return footprintOnArguments(function, reads);
}

bool isHandle(QualType type) {
    if (type.isNull()) return false;
    const CXXRecordDecl* record = type->getAsCXXRecordDecl();
    return type->isPointerType() || (record != nullptr && isHandleClass(*record));
}

bool passesThrough(const FunctionDecl& function) {
    static const auto names = words("move forward move_if_noexcept as_const");
    return function.getNumParams() == 1 && function.isInStdNamespace() && names.contains(nameOf(function));
}

} // namespace solstrip
