#include "scan/clang/library.hpp"
#include "scan/clang/lowering.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprConcepts.h>
#include <llvm/Support/SaveAndRestore.h>

namespace solstrip {

using namespace clang;

namespace {

/// The operand of a node that changes nothing that matters here.
const Expr* wrapped(const Expr& source) {
    if (const auto* each = dyn_cast<ParenExpr>(&source)) return each->getSubExpr();
    if (const auto* each = dyn_cast<FullExpr>(&source)) return each->getSubExpr();
    if (const auto* each = dyn_cast<MaterializeTemporaryExpr>(&source)) return each->getSubExpr();
    if (const auto* each = dyn_cast<CXXStdInitializerListExpr>(&source)) return each->getSubExpr();
    if (const auto* each = dyn_cast<ArrayInitLoopExpr>(&source)) return each->getSubExpr();
    const auto* list = dyn_cast<InitListExpr>(&source);
    return list != nullptr && list->isSemanticForm() && list->isTransparent() ? list->getInit(0) : nullptr;
}

bool isVolatile(const Expr* object) {
    return object->getType().isVolatileQualified();
}

Shape binaryShape(const BinaryOperator& source) {
    if (source.isAssignmentOp()) return source.getOpcode() == BO_Assign ? Shape::assign : Shape::modify;
    switch (source.getOpcode()) {
    case BO_LAnd: return Shape::logicalAnd;
    case BO_LOr: return Shape::logicalOr;
    case BO_EQ: return Shape::equal;
    case BO_NE: return Shape::notEqual;
    case BO_Comma: return Shape::comma;
    default: return source.isPtrMemOp() ? Shape::member : Shape::other;
    }
}

/// The bases and fields that an aggregate's initializer gives, in order.
std::vector<const Decl*> initializedParts(const Expr& source) {
    std::vector<const Decl*> owners;
    const auto* braces = dyn_cast<InitListExpr>(&source);
    const RecordDecl* record = source.getType().isNull() ? nullptr : source.getType()->getAsRecordDecl();
    if (record != nullptr && record->isUnion()) {
        owners.push_back(braces != nullptr ? braces->getInitializedFieldInUnion() : nullptr);
    } else if (record != nullptr && (braces == nullptr || braces->isSemanticForm())) {
        if (const auto* derived = dyn_cast<CXXRecordDecl>(record)) {
            for (const CXXBaseSpecifier& base : derived->bases())
                owners.push_back(base.getType()->getAsCXXRecordDecl());
        }
        for (const FieldDecl* field : record->fields()) {
            if (!field->isUnnamedBitField()) owners.push_back(field);
        }
    }
    return owners;
}

} // namespace

void markAsRead(Node& node) {
    node.is.lvalue = node.is.writable = false;
    if (node.shape != Shape::conditional && node.shape != Shape::comma) return;
    for (Node& branch : llvm::drop_begin(node.children)) markAsRead(branch);
}

Node Lowering::expression(const Expr* source) {
    const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
    if (source == nullptr || tooDeep(source->getExprLoc())) return {};
    const Expr* inner = wrapped(*source);
    const auto* cast = dyn_cast<ImplicitCastExpr>(source);
    Node node = inner != nullptr ? expression(inner) : cast != nullptr ? implicitCast(*cast) : expressionShape(*source);
    if (inner == nullptr && cast == nullptr) node.is.lvalue = node.is.writable = source->isGLValue();
    const QualType type = source->getType();
    if (!source->isGLValue() || isa<MaterializeTemporaryExpr>(source)) markAsRead(node);
    if (type.isNull()) return node;
    node.is.writable = node.is.writable && !type.isConstQualified();
    node.is.handle = isHandle(type);
    node.is.isVoid = type->isVoidType();
    return node;
}

Node Lowering::unwritten(const Expr* source) {
    const llvm::SaveAndRestore quiet(silent_, true);
    return expression(source);
}

Node Lowering::expressionShape(const Expr& source) {
    if (isa<DeclRefExpr, MemberExpr>(source)) return name(source);
    if (isa<OverloadExpr, CXXDependentScopeMemberExpr, DependentScopeDeclRefExpr>(source)) return unresolved(source);
    if (isa<CXXNewExpr, CXXDeleteExpr>(source)) return allocation(source);
    if (const auto* each = dyn_cast<CallExpr>(&source)) return call(*each);
    if (const auto* each = dyn_cast<CXXConstructExpr>(&source)) return construct(*each);
    if (const auto* each = dyn_cast<UnaryOperator>(&source)) return unary(*each);
    if (const auto* each = dyn_cast<BinaryOperator>(&source)) return binary(*each);
    if (const auto* each = dyn_cast<ConditionalOperator>(&source)) return conditional(*each);
    if (const auto* each = dyn_cast<ExplicitCastExpr>(&source)) return explicitCast(*each);
    if (const auto* each = dyn_cast<LambdaExpr>(&source)) return lambda(*each);
    if (const auto* each = dyn_cast<InitListExpr>(&source))
        return aggregate(source, each->inits(), each->getNumInits());
    if (const auto* each = dyn_cast<CXXParenListInitExpr>(&source)) {
        return aggregate(source, each->getInitExprs(), each->getUserSpecifiedInitExprs().size());
    }
    if (const auto* each = dyn_cast<CXXBindTemporaryExpr>(&source)) {
        Node node =
            with(make(Shape::temporary, {}, each->getTemporary()->getDestructor()), expression(each->getSubExpr()));
        node.at = node[0].at;
        node.span = node[0].span;
        return node;
    }
    if (const auto* each = dyn_cast<ArraySubscriptExpr>(&source)) {
        const bool pointer = each->getBase()->getType()->isPointerType();
        Node element =
            with(make(pointer ? Shape::other : Shape::member), expression(each->getLHS()), expression(each->getRHS()));
        if (pointer) element = with(make(Shape::dereference), std::move(element));
        if (!silent_) element.span = text_.span(source.getSourceRange());
        return element;
    }
    if (const auto* each = dyn_cast<CXXRewrittenBinaryOperator>(&source)) {
        Node node = with(make(Shape::other, source.getSourceRange()), expression(each->getSemanticForm()));
        node.children.front().span = node.span;
        return node;
    }
    if (const auto* each = dyn_cast<CXXDefaultInitExpr>(&source)) return make(Shape::defaulted, {}, each->getField());
    if (const auto* each = dyn_cast<CXXInheritedCtorInitExpr>(&source)) {
        return with(make(Shape::construct, {}, each->getConstructor()), Node{});
    }
    return remaining(source);
}

Node Lowering::remaining(const Expr& source) {
    if (isa<CXXDefaultArgExpr, ImplicitValueInitExpr, OpaqueValueExpr>(source)) return make(Shape::literal);
    Node node = make(Shape::other, source.getSourceRange());
    const auto* self = dyn_cast<CXXThisExpr>(&source);
    const auto* typeId = dyn_cast<CXXTypeidExpr>(&source);
    if (self == nullptr || !self->isImplicit()) setToken(node, source.getExprLoc());
    if (self != nullptr) {
        // A lambda's own receiver is its closure.
        if (!inLambda_) node.shape = Shape::self;
    } else if (isa<IntegerLiteral, FloatingLiteral, StringLiteral, CharacterLiteral, CXXBoolLiteralExpr,
                   CXXNullPtrLiteralExpr, GNUNullExpr, PredefinedExpr>(source)) {
        node.shape = Shape::literal;
        const auto* predefined = dyn_cast<PredefinedExpr>(&source);
        const auto* string = predefined != nullptr ? predefined->getFunctionName() : dyn_cast<StringLiteral>(&source);
        if (string != nullptr) node.details().text = string->getBytes();
    } else if (typeId != nullptr && typeId->isPotentiallyEvaluated()) {
        node.shape = Shape::dynamicType;
        node.entity = catalogue_.id(typeId->getExprOperand()->getType()->getAsCXXRecordDecl());
        node.children.push_back(expression(typeId->getExprOperand()));
    } else if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, TypeTraitExpr, RequiresExpr, ConceptSpecializationExpr,
                   OffsetOfExpr, CXXTypeidExpr, CXXScalarValueInitExpr, SubstNonTypeTemplateParmExpr>(source)) {
        addMentions(node, Mentions().add(&source));
    } else if (const auto* statements = dyn_cast<StmtExpr>(&source)) {
        node.shape = Shape::effect;
        node.children.push_back(statementsOf(*statements));
    } else if (const auto* suspension = dyn_cast<CoroutineSuspendExpr>(&source)) {
        node.shape = Shape::effect;
        node = with(std::move(node), expression(suspension->getOperand()), unwritten(suspension->getResumeExpr()));
    } else {
        addOperands(node, source);
    }
    return node;
}

/// GNU's `({ ... })`, whose last statement may give its value.
Node Lowering::statementsOf(const StmtExpr& source) {
    Node block = statement(source.getSubStmt());
    const bool yields = !source.getType()->isVoidType() && !block.children.empty();
    if (yields && block.children.back().shape == Shape::statement) block.children.back().shape = Shape::other;
    return block;
}

void Lowering::addOperands(Node& node, const Expr& source) {
    if (isa<CXXThrowExpr, AtomicExpr, VAArgExpr, DependentCoawaitExpr, BinaryConditionalOperator>(source)) {
        node.shape = Shape::effect;
    }
    noteExpansion(source);
    if (const auto* address = dyn_cast<AddrLabelExpr>(&source)) ++labelUses_[address->getLabel()->getName()];
    node.is.noReturn = isa<CXXThrowExpr>(source);
    node.is.written = node.is.written && node.shape == Shape::effect;
    for (const Stmt* child : source.children()) node.children.push_back(expression(dyn_cast_or_null<Expr>(child)));
    if (const auto* made = dyn_cast<CXXUnresolvedConstructExpr>(&source)) {
        addMentions(node, Mentions().add(made->getTypeSourceInfo()));
    }
}

void Lowering::noteExpansion(const Expr& source) {
    const auto* fold = dyn_cast<CXXFoldExpr>(&source);
    const auto* list = dyn_cast<PackExpansionExpr>(&source);
    if (fold == nullptr && list == nullptr) return;
    PackExpansion expansion{text_.place(fold != nullptr ? fold->getEllipsisLoc() : list->getEllipsisLoc()), {}};
    for (std::vector<const Expr*> holders{fold != nullptr ? fold->getPattern() : list->getPattern()};
         !holders.empty();) {
        const Expr* holder = holders.back();
        holders.pop_back();
        const std::size_t before = holders.size();
        for (const Stmt* child : holder->children()) {
            const auto* part = dyn_cast_or_null<Expr>(child);
            if (part != nullptr && part->containsUnexpandedParameterPack()) holders.push_back(part);
        }
        if (holders.size() == before) expansion.packs.push_back(text_.place(holder->getExprLoc()));
    }
    catalogue_.facts.expansions.push_back(std::move(expansion));
}

/// An operand that a declared value is compared with. One that differs between instantiations is no constant.
Node Lowering::comparand(const Expr* source) {
    Node node = expression(source);
    const Expr* bare = source->IgnoreParenImpCasts();
    const auto* reference = dyn_cast<DeclRefExpr>(bare);
    const bool fixed = reference != nullptr
                           ? !instantiated_ || isa<EnumConstantDecl>(reference->getDecl())
                           : node.shape == Shape::literal || (!instantiated_ && isa<UnaryOperator>(bare));
    if (!fixed || source->isValueDependent() || source->isTypeDependent()) return node;
    if (Expr::EvalResult result; source->EvaluateAsInt(result, catalogue_.context)) {
        const auto value = result.Val.getInt().tryExtValue();
        node.is.constant = value.has_value();
        node.value = value.value_or(0);
    } else {
        node.is.constant = isa<CXXNullPtrLiteralExpr, GNUNullExpr>(bare);
    }
    return node;
}

Node Lowering::object(const Expr* base, bool arrow) {
    Node node = expression(base);
    if (!arrow) return node;
    Node pointee = make(Shape::dereference);
    pointee.at = node.at;
    pointee.is.lvalue = true;
    const QualType type = base->getType()->getPointeeType();
    pointee.is.writable = type.isNull() || !type.isConstQualified();
    return with(std::move(pointee), std::move(node));
}

Node Lowering::implicitCast(const ImplicitCastExpr& source) {
    Node operand = expression(source.getSubExpr());
    const auto around = [&](Shape shape) {
        Node node = make(shape);
        node.span = operand.span;
        node.at = operand.at;
        node.is.lvalue = operand.is.lvalue;
        node.is.writable = operand.is.writable;
        return with(std::move(node), std::move(operand));
    };
    switch (source.getCastKind()) {
    case CK_LValueToRValue: return isVolatile(source.getSubExpr()) ? around(Shape::effect) : std::move(operand);
    case CK_ArrayToPointerDecay: return operand.shape == Shape::literal ? std::move(operand) : around(Shape::addressOf);
    case CK_UserDefinedConversion:
        if (Node& conversion = operand.shape == Shape::temporary ? operand.children.front() : operand; !silent_) {
            conversion.is.implicit = true;
            conversion.is.written = false;
            conversion.details().text = catalogue_.spell(source.getType());
        }
        return operand;
    case CK_DerivedToBase:
    case CK_UncheckedDerivedToBase: {
        Node node = around(Shape::conversion);
        node.is.implicit = true;
        Mentions path;
        const QualType from = source.getSubExpr()->getType();
        path.add(from);
        for (const CXXBaseSpecifier* base : source.path()) path.add(base->getType());
        addMentions(node, path);
        return node;
    }
    default: return operand;
    }
}

Node Lowering::explicitCast(const ExplicitCastExpr& source) {
    Node node = with(make(Shape::conversion, source.getSourceRange()), expression(source.getSubExpr()));
    if (source.getCastKind() == CK_Dynamic) {
        const QualType from = source.getSubExpr()->getType();
        node.shape = Shape::dynamicType;
        node.entity = catalogue_.id((from->isPointerType() ? from->getPointeeType() : from)->getAsCXXRecordDecl());
    }
    // The cast's text is what runs the constructor or the conversion function.
    Node* made = &node.children.front();
    if (made->shape == Shape::temporary) {
        made->span = node.span;
        made = &made->children.front();
    }
    if (made->is.implicit && made->shape != Shape::conversion) {
        made->is.implicit = false;
        made->span = node.span;
    }
    addMentions(node, Mentions().add(source.getTypeInfoAsWritten()));
    return node;
}

template <class Name> void Lowering::addQualifiers(Node& node, const Name& name) {
    Mentions mentions;
    mentions.add(name.getQualifierLoc());
    for (const TemplateArgumentLoc& argument : name.template_arguments()) mentions.add(argument);
    addMentions(node, mentions);
}

Node Lowering::name(const Expr& source) {
    Node node = make(Shape::reference, source.getSourceRange());
    if (const auto* reference = dyn_cast<DeclRefExpr>(&source)) {
        node.entity = catalogue_.id(reference->getDecl());
        setToken(node, reference->getLocation());
        addQualifiers(node, *reference);
        return node;
    }
    const auto& member = cast<MemberExpr>(source);
    node.entity = catalogue_.id(member.getMemberDecl());
    const bool isField = isa<FieldDecl>(member.getMemberDecl());
    if (isField) node.shape = Shape::member;
    if (!isField || !cast<FieldDecl>(member.getMemberDecl())->isAnonymousStructOrUnion())
        setToken(node, member.getMemberLoc());
    node.children.push_back(object(member.getBase(), member.isArrow()));
    node.children.back().is.aside = !isField;
    addQualifiers(node, member);
    return node;
}

Node Lowering::unresolved(const Expr& source) {
    Node node = make(Shape::lookup, source.getSourceRange());
    setToken(node, source.getExprLoc());
    const auto addObject = [&](const auto& access) {
        if (access.isImplicitAccess()) return;
        node.children.push_back(object(access.getBase(), access.isArrow()));
        node.children.back().is.receiver = true;
    };
    if (const auto* overloads = dyn_cast<OverloadExpr>(&source)) {
        if (const auto* member = dyn_cast<UnresolvedMemberExpr>(overloads)) addObject(*member);
        node.details().text = overloads->getName().getAsString();
        for (const NamedDecl* candidate : overloads->decls()) {
            if (Node mention = make(Shape::mention, {}, candidate); mention.entity != none) {
                mention.at = node.at;
                node.children.push_back(std::move(mention));
            }
        }
        addQualifiers(node, *overloads);
    } else if (const auto* member = dyn_cast<CXXDependentScopeMemberExpr>(&source)) {
        addObject(*member);
        node.details().text = member->getMember().getAsString();
        addQualifiers(node, *member);
    } else {
        const auto& reference = cast<DependentScopeDeclRefExpr>(source);
        node.details().text = reference.getDeclName().getAsString();
        addQualifiers(node, reference);
    }
    return node;
}

Node Lowering::unary(const UnaryOperator& source) {
    Shape shape = source.isIncrementDecrementOp() ? Shape::modify : Shape::other;
    if (source.getOpcode() == UO_Deref) shape = Shape::dereference;
    if (source.getOpcode() == UO_AddrOf) shape = Shape::addressOf;
    if (source.getOpcode() == UO_LNot) shape = Shape::logicalNot;
    if (shape == Shape::modify && isVolatile(source.getSubExpr())) shape = Shape::effect;
    Node node = with(make(shape, source.getSourceRange()), expression(source.getSubExpr()));
    setToken(node, source.getOperatorLoc());
    return node;
}

Node Lowering::binary(const BinaryOperator& source) {
    const bool volatileWrite = source.isAssignmentOp() && isVolatile(source.getLHS());
    Node node = make(volatileWrite ? Shape::effect : binaryShape(source), source.getSourceRange());
    setToken(node, source.getOperatorLoc());
    node.is.rightFirst = source.isAssignmentOp();
    if (source.isEqualityOp()) return with(std::move(node), comparand(source.getLHS()), comparand(source.getRHS()));
    return with(std::move(node), object(source.getLHS(), source.getOpcode() == BO_PtrMemI),
                expression(source.getRHS()));
}

Node Lowering::conditional(const ConditionalOperator& source) {
    Node node = with(make(Shape::conditional, source.getSourceRange()), expression(source.getCond()),
                     comparand(source.getTrueExpr()), comparand(source.getFalseExpr()));
    setToken(node, source.getQuestionLoc());
    const auto differs = [&](const Expr* branch) {
        return !ASTContext::hasSameUnqualifiedType(branch->IgnoreUnlessSpelledInSource()->getType(), source.getType());
    };
    if (!source.isGLValue() && (differs(source.getTrueExpr()) || differs(source.getFalseExpr()))) {
        node.details().text = catalogue_.spell(source.getType());
    }
    return node;
}

Node Lowering::aggregate(const Expr& source, llvm::ArrayRef<Expr*> values, std::size_t writtenAtMost) {
    const std::vector<const Decl*> owners = initializedParts(source);
    const auto* braces = dyn_cast<InitListExpr>(&source);
    const RecordDecl* record = source.getType().isNull() ? nullptr : source.getType()->getAsRecordDecl();
    Node list = make(record != nullptr ? Shape::list : Shape::other, source.getSourceRange());
    list.is.braced = true;
    for (const auto [index, value] : llvm::enumerate(values)) {
        if (value == nullptr) continue;
        // What the compiler fills in stands at the closing brace, or nowhere.
        const tok::TokenKind first = tokens_.kind(tokens_.find(value->getBeginLoc()));
        const bool filled = index >= writtenAtMost || first == tok::eof || first == tok::r_brace ||
                            isa<CXXDefaultInitExpr, ImplicitValueInitExpr>(value);
        const llvm::SaveAndRestore quiet(silent_, silent_ || filled);
        Node lowered = expression(value);
        if (index < owners.size()) {
            lowered = item(owners[index], std::move(lowered),
                           silent_ ? ListText{} : tokens_.element(value->getSourceRange()));
        }
        list.children.push_back(std::move(lowered));
    }
    if (braces != nullptr && braces->hasArrayFiller()) list.children.push_back(unwritten(braces->getArrayFiller()));
    if (record == nullptr) return list;
    Node node = with(make(Shape::other, source.getSourceRange()), std::move(list));
    addMentions(node, Mentions().add(source.getType()));
    return node;
}

Node Lowering::lambda(const LambdaExpr& source) {
    Node captures = make(Shape::list);
    captures.is.braced = true;
    if (source.getCaptureDefault() != LCD_None) {
        captures.children.push_back(item(nullptr, {}, tokens_.element(source.getCaptureDefaultLoc())));
    }
    for (const auto [capture, initializer] : llvm::zip(source.captures(), source.capture_inits())) {
        const llvm::SaveAndRestore quiet(silent_, silent_ || capture.isImplicit());
        const ValueDecl* captured = capture.capturesVariable() ? capture.getCapturedVar() : nullptr;
        const bool declares = source.isInitCapture(&capture);
        const SourceRange range(capture.getLocation(), declares ? captured->getEndLoc() : capture.getLocation());
        Node value = declares ? variable(*captured) : unwritten(initializer);
        Node& added = captures.children.emplace_back(
            item(captured, std::move(value), silent_ ? ListText{} : tokens_.element(range)));
        setToken(added, capture.getLocation());
    }
    Node node = with(make(Shape::lambda, source.getSourceRange(), source.getLambdaClass()), std::move(captures));
    setToken(node, source.getBeginLoc());
    return node;
}

} // namespace solstrip
