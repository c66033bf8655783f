#include "scan/clang/lowering.hpp"
#include "scan/clang/traits.hpp"
#include "scan/scan.hpp"

#include <clang/AST/Attr.h>
#include <llvm/Support/SaveAndRestore.h>

namespace solstrip {

using namespace clang;

namespace {

/// The statement whose last token is also this one's.
const Stmt* lastPart(const Stmt* whole) {
    const Stmt& source = *whole;
    const Stmt* inner = nullptr;
    if (const auto* branch = dyn_cast<IfStmt>(&source)) {
        inner = branch->getElse() != nullptr ? branch->getElse() : branch->getThen();
    } else if (isa<ForStmt, CXXForRangeStmt, WhileStmt, SwitchStmt, SwitchCase, LabelStmt, AttributedStmt>(source)) {
        for (const Stmt* child : source.children()) inner = child;
    }
    return inner != nullptr ? lastPart(inner) : whole;
}

} // namespace

Node Lowering::make(Shape shape, SourceRange range, const Decl* entity) {
    Node node;
    node.shape = shape;
    node.entity = catalogue_.id(entity);
    node.at = text_.place(range.getBegin());
    node.is.fromMacro = range.getBegin().isMacroID();
    if (!silent_) node.span = text_.span(range);
    return node;
}

void Lowering::setToken(Node& node, SourceLocation location) {
    if (location.isInvalid()) return;
    node.at = text_.place(location);
    node.is.written = !silent_;
    if (node.is.written && location.isMacroID()) node.details().trail = text_.trail(location);
}

void Lowering::addMentions(Node& node, const Mentions& mentions) {
    for (const Mentions::Named& named : mentions.named) {
        Node mention = make(Shape::mention, {}, named.declaration);
        if (mention.entity == none) continue;
        mention.at = named.location.isValid() ? text_.place(named.location) : node.at;
        mention.is.aside = true;
        node.children.push_back(std::move(mention));
    }
    for (const Expr* constant : mentions.constants) {
        node.children.push_back(expression(constant));
        node.children.back().is.aside = true;
    }
    llvm::append_range(probes_.unresolved, mentions.unresolved);
}

Node Lowering::item(const Decl* owner, Node value, const ListText& text) {
    const auto separator = [&](Span span) {
        Node node = make(span && !silent_ ? Shape::separator : Shape::absent);
        node.span = span;
        return node;
    };
    Node node = make(Shape::item, {}, owner);
    node.at = text.text ? text.text.start() : value.at;
    if (!silent_) node.span = text.text;
    node.is.implicit = silent_;
    return with(std::move(node), std::move(value), separator(text.before), separator(text.after));
}

bool Lowering::tooDeep(SourceLocation location) {
    if (depth_ <= nestingLimit) return false;
    Diagnostic& refusal = catalogue_.facts.diagnostics.emplace_back();
    refusal.place = text_.place(location);
    refusal.message = "this code is nested more than " + std::to_string(nestingLimit) + " levels deep; split it up";
    return true;
}

namespace {

std::vector<const Expr*> defaultArguments(const FunctionDecl& function, const Catalogue& catalogue) {
    std::vector<const Expr*> arguments;
    if (catalogue.depth == Depth::hooks) return arguments;
    const FunctionDecl* latest = function.getMostRecentDecl();
    while (!catalogue.trusts(latest) && !latest->isFirstDecl()) latest = latest->getPreviousDecl();
    for (const ParmVarDecl* parameter : latest->parameters()) {
        if (parameter->hasInit() && !parameter->hasUninstantiatedDefaultArg())
            arguments.push_back(parameter->getInit());
    }
    return arguments;
}

} // namespace

std::vector<Body> Lowering::bodies(const Decl& declaration) {
    std::vector<Body> found;
    if (catalogue_.depth == Depth::hooks && kindOf(declaration) != Kind::method) return found;
    instantiated_ = catalogue_.facts.entities[catalogue_.id(&declaration)].is.instantiated;
    const auto add = [&](Node root, bool inSignature = false) {
        if (root) found.push_back({std::move(root), silent_, inSignature});
    };
    if (const auto* function = dyn_cast<FunctionDecl>(&declaration)) {
        for (const Expr* argument : defaultArguments(*function, catalogue_)) add(expression(argument), true);
        const FunctionDecl* definition = function->getDefinition();
        if (!catalogue_.trusts(definition)) return found;
        if (definition->hasSkippedBody()) add(with(make(Shape::statement), make(Shape::effect)));
        if (definition->getBody() == nullptr) return found;
        silent_ = definition->isImplicit() || definition->isDefaulted();
        const auto* method = dyn_cast<CXXMethodDecl>(definition);
        inLambda_ = method != nullptr && method->getParent()->isLambda();
        add(this->function(*definition));
    } else if (const auto* object = dyn_cast<VarDecl>(&declaration)) {
        const VarDecl* initialized = object->getInitializingDeclaration();
        if (catalogue_.trusts(initialized) && !object->isLocalVarDeclOrParm()) add(variable(*initialized));
    } else if (const auto* field = dyn_cast<FieldDecl>(&declaration)) {
        add(expression(field->getInClassInitializer()));
    } else if (const auto* enumerator = dyn_cast<EnumConstantDecl>(&declaration)) {
        add(expression(enumerator->getInitExpr()));
    }
    return found;
}

void Lowering::addConstants(std::vector<Body>& bodies) {
    silent_ = false;
    for (const Expr* constant : std::exchange(probes_.constants, {}))
        bodies.push_back({expression(constant), false, true, true});
}

Node Lowering::function(const FunctionDecl& definition) {
    Node body = statement(definition.getBody());
    if (!labelUses_.empty()) {
        forEachNode(body, [&](Node& node) {
            if (node.shape == Shape::gotoLabel) node.value = labelUses_.lookup(node.text());
        });
    }
    Node parts;
    if (const auto* constructor = dyn_cast<CXXConstructorDecl>(&definition)) parts = initializers(*constructor);
    if (const auto* destructor = dyn_cast<CXXDestructorDecl>(&definition))
        parts = destruction(*destructor->getParent());
    if (!parts) return body;
    Node both = make(Shape::other);
    both.span = body.span;
    return with(std::move(both), std::move(parts), std::move(body));
}

Node Lowering::initializers(const CXXConstructorDecl& constructor) {
    std::vector<const CXXCtorInitializer*> all(constructor.init_begin(), constructor.init_end());
    std::ranges::sort(all, {}, &CXXCtorInitializer::getSourceOrder);
    Node list = make(Shape::list);
    for (const CXXCtorInitializer* each : all) {
        const llvm::SaveAndRestore quiet(silent_, silent_ || !each->isWritten());
        const Decl* owner = each->getAnyMember();
        if (each->isBaseInitializer()) owner = each->getBaseClass()->getAsCXXRecordDecl();
        const ListText text = silent_ ? ListText{} : tokens_.element(each->getSourceRange(), tok::colon);
        Node& added = list.children.emplace_back(item(owner, expression(each->getInit()), text));
        setToken(added, each->getSourceLocation());
    }
    return list;
}

Node Lowering::destruction(const CXXRecordDecl& record) {
    const llvm::SaveAndRestore quiet(silent_, true);
    Node list = make(Shape::list);
    const auto destroy = [&](const Decl* owner, QualType type) {
        if (Node call = cleanup(type)) list.children.push_back(item(owner, std::move(call), {}));
    };
    for (const FieldDecl* field : record.fields()) {
        if (!record.isUnion()) destroy(field, field->getType());
    }
    for (const CXXBaseSpecifier& base : record.bases()) destroy(base.getType()->getAsCXXRecordDecl(), base.getType());
    return list;
}

Node Lowering::cleanup(QualType type) {
    const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    if (record == nullptr || !record->hasDefinition() || record->hasTrivialDestructor()) return {};
    return record->getDestructor() != nullptr ? make(Shape::cleanup, {}, record->getDestructor()) : Node{};
}

Node Lowering::variable(const Decl& declaration) {
    Node node = make(Shape::variable, {}, &declaration);
    if (!declaration.isImplicit()) setToken(node, declaration.getLocation());
    const auto* object = dyn_cast<VarDecl>(&declaration);
    if (object == nullptr || object->isLocalExternDecl()) return with(std::move(node), Node{}, Node{});
    node = with(std::move(node), expression(object->getInit()), cleanup(object->getType()));
    if (const auto* decomposition = dyn_cast<DecompositionDecl>(object)) {
        for (const BindingDecl* binding : decomposition->bindings()) {
            const VarDecl* holder = binding->getBinding() != nullptr ? binding->getHoldingVar() : nullptr;
            node.children.push_back(unwritten(holder != nullptr ? holder->getInit() : binding->getBinding()));
        }
    }
    return node;
}

Node Lowering::statement(const Stmt* source) {
    const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
    if (source == nullptr || tooDeep(source->getBeginLoc())) return {};
    if (const auto* coroutine = dyn_cast<CoroutineBodyStmt>(source)) return statement(coroutine->getBody());
    Node node = isa<SwitchCase, LabelStmt>(source) ? asBlock(source) : statementShape(*source);
    const Stmt& last = *lastPart(source);
    const bool terminated = isa<CompoundStmt, CXXTryStmt, NullStmt, DeclStmt>(last);
    if (!silent_) node.span = tokens_.statement(source->getBeginLoc(), last.getEndLoc(), terminated);
    node.is.fromMacro = source->getBeginLoc().isMacroID();
    if (!node.at) node.at = text_.place(source->getBeginLoc());
    return node;
}

Node Lowering::statementShape(const Stmt& source) {
    const auto keyword = [&](Shape shape) {
        Node node = make(shape);
        setToken(node, source.getBeginLoc());
        return node;
    };
    if (const auto* value = dyn_cast<Expr>(&source)) return with(make(Shape::statement), expression(value));
    if (const auto* block = dyn_cast<CompoundStmt>(&source)) {
        Node node = make(Shape::block);
        node.is.braced = true;
        for (const Stmt* each : block->body()) addToBlock(node, each);
        return node;
    }
    if (const auto* each = dyn_cast<IfStmt>(&source)) {
        return with(keyword(Shape::branch), statement(each->getInit()),
                    condition(each->getConditionVariable(), each->getCond()), statement(each->getThen()),
                    statement(each->getElse()));
    }
    if (const auto* each = dyn_cast<ForStmt>(&source)) {
        return with(keyword(Shape::loop), statement(each->getInit()),
                    condition(each->getConditionVariable(), each->getCond()), expression(each->getInc()),
                    statement(each->getBody()));
    }
    if (const auto* each = dyn_cast<WhileStmt>(&source)) {
        return with(keyword(Shape::loop), Node{}, condition(each->getConditionVariable(), each->getCond()), Node{},
                    statement(each->getBody()));
    }
    if (const auto* each = dyn_cast<DoStmt>(&source)) {
        return with(keyword(Shape::doLoop), Node{}, comparand(each->getCond()), Node{}, statement(each->getBody()));
    }
    if (const auto* each = dyn_cast<SwitchStmt>(&source)) {
        Node body = statement(each->getBody());
        if (body.shape != Shape::block) body = with(make(Shape::block), std::move(body));
        return with(keyword(Shape::choice), statement(each->getInit()),
                    condition(each->getConditionVariable(), each->getCond()), std::move(body));
    }
    if (const auto* each = dyn_cast<ReturnStmt>(&source))
        return with(keyword(Shape::returnJump), expression(each->getRetValue()));
    if (const auto* each = dyn_cast<CoreturnStmt>(&source)) {
        return with(keyword(Shape::returnJump), with(make(Shape::effect), expression(each->getOperand())));
    }
    if (const auto* each = dyn_cast<CXXForRangeStmt>(&source)) return rangeLoop(*each);
    if (const auto* each = dyn_cast<DeclStmt>(&source)) return declarations(*each);
    if (const auto* each = dyn_cast<AttributedStmt>(&source)) return attributed(*each);
    if (const auto* each = dyn_cast<CXXTryStmt>(&source)) return attempt(*each);
    if (isa<BreakStmt>(source)) return keyword(Shape::breakJump);
    if (isa<ContinueStmt>(source)) return keyword(Shape::continueJump);
    if (const auto* each = dyn_cast<GotoStmt>(&source)) {
        Node jump = keyword(Shape::gotoJump);
        jump.details().text = each->getLabel()->getName();
        ++labelUses_[each->getLabel()->getName()];
        return jump;
    }
    if (isa<NullStmt>(source)) return make(Shape::nullStatement);
    return withParts(keyword(Shape::effect), source);
}

/// For assembly, OpenMP and whatever else has no shape of its own.
Node Lowering::withParts(Node unknown, const Stmt& source) {
    for (const Stmt* child : source.children()) {
        const auto* captured = dyn_cast_or_null<CapturedStmt>(child);
        if (captured != nullptr) child = captured->getCapturedStmt();
        unknown.children.push_back(isa_and_nonnull<Expr>(child) ? expression(cast<Expr>(child)) : statement(child));
    }
    return unknown;
}

void Lowering::addToBlock(Node& block, const Stmt* source) {
    while (isa<SwitchCase, LabelStmt>(source)) {
        const auto* choice = dyn_cast<SwitchCase>(source);
        Node label = make(choice != nullptr ? Shape::caseLabel : Shape::gotoLabel,
                          {source->getBeginLoc(), choice != nullptr ? choice->getColonLoc() : source->getBeginLoc()});
        setToken(label, source->getBeginLoc());
        if (const auto* valued = dyn_cast<CaseStmt>(source)) {
            label.children.push_back(comparand(valued->getLHS()));
            if (valued->caseStmtIsGNURange()) label.children.push_back(expression(valued->getRHS()));
        }
        if (choice == nullptr) label.details().text = cast<LabelStmt>(source)->getName();
        block.children.push_back(std::move(label));
        source = choice != nullptr ? choice->getSubStmt() : cast<LabelStmt>(source)->getSubStmt();
    }
    block.children.push_back(statement(source));
}

Node Lowering::asBlock(const Stmt* source) {
    Node block = make(Shape::block);
    addToBlock(block, source);
    return block;
}

Node Lowering::attributed(const AttributedStmt& source) {
    Node node = statement(source.getSubStmt());
    for (const Attr* attribute : source.getAttrs()) {
        if (isa<FallThroughAttr>(attribute)) node.shape = Shape::fallthrough;
        const auto marker = catalogue_.markers.read(*attribute);
        if (!marker || marker->role != Marker::Role::block || !isa<CompoundStmt>(source.getSubStmt())) continue;
        catalogue_.markers.accept(*attribute, *marker);
        node = with(make(Shape::markedBlock), std::move(node));
        node.span = node[0].span;
        node.at = marker->place;
        node.details().text = marker->tag;
    }
    return node;
}

Node Lowering::declarations(const DeclStmt& source) {
    Node node = make(Shape::declaration);
    for (const Decl* each : source.decls()) {
        const bool shares = !source.isSingleDecl() && !isa<TagDecl>(each);
        const ListText text = shares ? tokens_.declarator(each->getLocation(), each->getEndLoc()) : ListText{};
        node.children.push_back(item(each, variable(*each), text));
    }
    return node;
}

Node Lowering::condition(const VarDecl* declared, const Expr* tested) {
    if (declared == nullptr) return expression(tested);
    return with(make(Shape::other), variable(*declared), unwritten(tested));
}

Node Lowering::rangeLoop(const CXXForRangeStmt& source) {
    Node header = with(make(Shape::other), variable(*source.getRangeStmt()->getSingleDecl()));
    {
        const llvm::SaveAndRestore quiet(silent_, true);
        for (const DeclStmt* each : {source.getBeginStmt(), source.getEndStmt(), source.getLoopVarStmt()}) {
            if (each != nullptr) header.children.push_back(variable(*each->getSingleDecl()));
        }
        header.children.push_back(expression(source.getCond()));
    }
    Node node = make(Shape::loop);
    setToken(node, source.getForLoc());
    return with(std::move(node), statement(source.getInit()), std::move(header), unwritten(source.getInc()),
                statement(source.getBody()));
}

Node Lowering::attempt(const CXXTryStmt& source) {
    Node node = with(make(Shape::attempt), statement(source.getTryBlock()));
    setToken(node, source.getTryLoc());
    for (unsigned index = 0; index < source.getNumHandlers(); ++index) {
        const CXXCatchStmt& handler = *source.getHandler(index);
        Node caught = handler.getExceptionDecl() != nullptr ? variable(*handler.getExceptionDecl()) : Node{};
        node = with(std::move(node), std::move(caught), statement(handler.getHandlerBlock()));
    }
    return node;
}

} // namespace solstrip
