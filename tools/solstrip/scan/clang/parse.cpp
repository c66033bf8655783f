#include "scan/clang/parse.hpp"

#include "project/flags.hpp"
#include "project/unsupported.hpp"
#include "scan/clang/batch.hpp"
#include "scan/clang/catalogue.hpp"
#include "scan/clang/directives.hpp"
#include "scan/clang/doubts.hpp"
#include "scan/clang/preprocessing.hpp"
#include "scan/clang/skipping.hpp"

#include <clang/AST/ASTConsumer.h>
#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/Module.h>
#include <clang/Basic/Version.h>
#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Pragma.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/Regex.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace solstrip {

namespace {

Diagnostic moduleRefusal(Place place) {
    return {place, Code::parse, Severity::error, noModules, 0, {{{}, noModulesRemedy}}};
}

/// What Clang says of such a line depends on the standard, and on what was built before.
bool isOnModuleLine(const clang::Diagnostic& diagnostic) {
    if (diagnostic.getLocation().isInvalid() || !diagnostic.hasSourceManager()) return false;
    const auto [file, offset] = diagnostic.getSourceManager().getDecomposedExpansionLoc(diagnostic.getLocation());
    const llvm::StringRef text = diagnostic.getSourceManager().getBufferData(file);
    const llvm::StringRef line = text.substr(text.rfind('\n', offset) + 1).split('\n').first.trim();
    return llvm::Regex(R"(^(export +)?(module *;|(import|module)( +[[:alnum:]_.:]+| *[<":][^ ]+) *;))").match(line);
}

Diagnostic errorOf(const clang::Diagnostic& diagnostic, Place place, std::string message) {
    if (isOnModuleLine(diagnostic)) return moduleRefusal(place);
    Diagnostic error{place, Code::parse, Severity::error, std::move(message), 0, {}};
    if (diagnostic.getID() == clang::diag::err_pp_file_not_found) {
        error.notes.push_back({{},
                               error.message.starts_with("'solstrip/")
                                   ? "call solstrip_target() on this program, or add -I and the folder that 'solstrip "
                                     "--print-include-dir' prints"
                                   : "if the build generates it, build first, and name that build folder with -p"});
    }
    return error;
}

class ErrorCollector : public clang::DiagnosticConsumer {
public:
    explicit ErrorCollector(Facts& facts) : facts_(facts) {}

    void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic) override {
        DiagnosticConsumer::HandleDiagnostic(level, diagnostic);
        llvm::SmallString<128> message;
        diagnostic.FormatDiagnostic(message);
        const Place place = text != nullptr ? text->place(diagnostic.getLocation()) : Place{};
        if (level >= clang::DiagnosticsEngine::Error) {
            facts_.diagnostics.push_back(errorOf(diagnostic, place, message.str().str()));
        } else if (level == clang::DiagnosticsEngine::Note && !facts_.diagnostics.empty()) {
            const bool ofMarker = place && facts_.files[place.file].path.filename() == "annotations.hpp";
            if (!ofMarker) facts_.diagnostics.back().notes.push_back({place, message.str().str()});
        }
    }

    Text* text = nullptr;

private:
    Facts& facts_;
};

struct Request {
    const Project& project;
    std::span<const Source* const> sources;
    Depth depth;
};

/// Clang would copy the state of all its warnings at each such pragma, and might turn one into an error.
void ignoreWarningPragmas(clang::Preprocessor& preprocessor) {
    for (const char* space : {"GCC", "clang"})
        replacePragma(preprocessor, space, std::make_unique<clang::EmptyPragmaHandler>("diagnostic"));
}

/// All that watches one parse.
class Scanner : public clang::ASTConsumer {
public:
    Scanner(clang::CompilerInstance& compiler, const Request& request, Part& part)
        : text(compiler.getSourceManager(), compiler.getLangOpts(), request.project, request.sources.front()->directory,
               part.facts.files),
          compiler_(compiler), depth_(request.depth), part_(part), tokens_(text), markers_(text, tokens_, part.facts),
          batch_(request.sources.size() > 1 ? std::make_unique<Batch>(compiler, text, request.sources) : nullptr) {
        part.facts.units.front().main = text.file(compiler.getSourceManager().getMainFileID());
        ignoreWarningPragmas(compiler.getPreprocessor());
        watchPreprocessor(compiler.getPreprocessor(), text, tokens_, markers_, part.facts, batch_.get());
        const std::string usersCompiler = fs::path(request.sources.front()->arguments.front()).filename();
        watchDoubts(compiler.getPreprocessor(), text, part.facts, llvm::StringRef(usersCompiler).contains("clang"),
                    batch_.get());
    }

    bool shouldSkipFunctionBody(clang::Decl* function) override {
        const clang::Decl& bare = *function->getAsFunction();
        return (batch_ && batch_->isInVain(bare)) || canSkipBody(bare, depth_, compiler_.getPreprocessor(), text);
    }

    bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
        for (const clang::Decl* each : group) {
            if (llvm::isa<clang::ImportDecl>(each) && !each->isImplicit()) refuseModules(each->getLocation());
            notice(*each);
        }
        return depth_ != Depth::hooks || !part_.facts.marks;
    }

    void HandleTagDeclDefinition(clang::TagDecl* tag) override { notice(*tag); }
    void HandleCXXStaticMemberVarInstantiation(clang::VarDecl* variable) override { notice(*variable); }

    void HandleCXXImplicitFunctionInstantiation(clang::FunctionDecl* function) override {
        if (batch_) batch_->noticeWanted(*function);
    }

    void HandleTranslationUnit(clang::ASTContext& context) override {
        Facts& facts = part_.facts;
        if (const clang::Module* declared = context.getCurrentNamedModule()) refuseModules(declared->DefinitionLoc);
        if (batch_) {
            batch_->judge(facts.diagnostics.empty() ? "" : facts.diagnostics.front().message);
            facts.diagnostics.clear();
        }
        if (facts.diagnostics.empty()) {
            Catalogue catalogue(context, text, tokens_, markers_, facts, depth_, batch_.get());
            describeProject(catalogue);
            markers_.reportMisplaced([&](clang::SourceLocation at) { return catalogue.readers(at) != 0; });
        }
        if (batch_) batch_->finish(part_);
    }

    Text text;

private:
    void refuseModules(clang::SourceLocation at) { part_.facts.diagnostics.push_back(moduleRefusal(text.place(at))); }

    void notice(const clang::Decl& declaration) {
        if (batch_) batch_->notice(declaration);
    }

    clang::CompilerInstance& compiler_;
    Depth depth_;
    Part& part_;
    Tokens tokens_;
    Markers markers_;
    std::unique_ptr<Batch> batch_;
};

class ScanAction : public clang::ASTFrontendAction {
public:
    ScanAction(const Request& request, Part& part, ErrorCollector& errors)
        : request_(request), part_(part), errors_(errors) {}

protected:
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                          llvm::StringRef /*file*/) override {
        auto scanner = std::make_unique<Scanner>(compiler, request_, part_);
        errors_.text = &scanner->text;
        return scanner;
    }

    void EndSourceFileAction() override { errors_.text = nullptr; }

private:
    const Request& request_;
    Part& part_;
    ErrorCollector& errors_;
};

std::shared_ptr<clang::CompilerInvocation> invocationFor(const Source& source, const Profile& profile,
                                                         llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk) {
    std::vector<std::string> command = parseCommand(source, profile);
    // Some of Clang's warnings are errors by default, for code that GCC accepts.
    command.insert(command.begin() + 1,
                   {"-DSOLSTRIP_SCAN", "-Wno-everything", "-w", "-resource-dir", SOLSTRIP_CLANG_RESOURCE_DIR});
    std::vector<const char*> words;
    std::ranges::transform(command, std::back_inserter(words), &std::string::c_str);

    // The driver objects to flags that the user's compiler accepts. What matters shows when parsing.
    clang::DiagnosticOptions unused;
    clang::CreateInvocationOptions options;
    options.Diags = clang::CompilerInstance::createDiagnostics(*disk, unused, new clang::IgnoringDiagConsumer);
    options.VFS = std::move(disk);
    options.RecoverOnError = true;
    std::shared_ptr<clang::CompilerInvocation> invocation = clang::createInvocation(words, options);
    if (invocation) {
        invocation->getFrontendOpts().DisableFree = false;
        invocation->getDiagnosticOpts().ShowCarets = false;
    }
    return invocation;
}

void run(std::shared_ptr<clang::CompilerInvocation> invocation, const Request& request,
         llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files, Part& part) {
    invocation->getFrontendOpts().SkipFunctionBodies = request.depth != Depth::all;
    if (request.sources.size() > 1) {
        constexpr const char* name = "/solstrip-batch";
        clang::FrontendInputFile& input = invocation->getFrontendOpts().Inputs.front();
        input = {name, input.getKind()};
        invocation->getPreprocessorOpts().addRemappedFile(
            name, llvm::MemoryBuffer::getMemBufferCopy(Batch::driver(request.sources.size())).release());
    }
    ErrorCollector errors(part.facts);
    clang::CompilerInstance compiler(std::move(invocation));
    compiler.createVirtualFileSystem(std::move(files));
    compiler.createDiagnostics(&errors, false);
    ScanAction action(request, part, errors);
    compiler.ExecuteAction(action);
}

void finishAlone(const Source& source, Facts& facts) {
    Unit& unit = facts.units.front();
    if (unit.main == none) {
        unit.main = static_cast<FileId>(facts.files.size());
        facts.files.emplace_back().path = source.file;
        Diagnostic& error = facts.diagnostics.emplace_back();
        error.message = fs::exists(source.file) ? "its compile command is not one that Clang can follow"
                                                : "this source does not exist; if the build generates it, build first";
    }
    for (Diagnostic& error : facts.diagnostics) {
        if (!error.place) error.place = {unit.main, 0};
    }
    for (FileId file = 0; file < facts.files.size(); ++file) unit.files.push_back(file);
}

} // namespace

std::string parserVersion() {
    return clang::getClangFullVersion();
}

Part parse(const Project& project, std::span<const Source* const> sources, const Profile& profile, Depth depth,
           Disk& disk) {
    Part part;
    part.facts.units.emplace_back();
    const Source& first = *sources.front();
    const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files = disk.watch(part.inputs);
    const bool entered = !files->setCurrentWorkingDirectory(first.directory.native());
    if (auto invocation = entered && fs::exists(first.file) ? invocationFor(first, profile, files) : nullptr) {
        run(std::move(invocation), {project, sources, depth}, files, part);
    }
    if (sources.size() == 1) {
        finishAlone(first, part.facts);
    } else if (part.facts.units.size() + part.deferred.size() != sources.size()) {
        part.facts.units.clear();
        part.facts.diagnostics.clear();
        for (std::uint32_t source = 0; source < sources.size(); ++source)
            part.deferred.push_back({source, "its batch could not be parsed", true, false});
    }
    return part;
}

} // namespace solstrip
