#include "scan/clang/parse.hpp"

#include "project/flags.hpp"
#include "scan/clang/catalogue.hpp"
#include "scan/clang/doubts.hpp"
#include "scan/clang/preprocessing.hpp"

#include <clang/AST/ASTConsumer.h>
#include <clang/Basic/Version.h>
#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace solstrip {

namespace {

class ErrorCollector : public clang::DiagnosticConsumer {
public:
    explicit ErrorCollector(Facts& facts) : facts_(facts) {}

    void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic) override {
        DiagnosticConsumer::HandleDiagnostic(level, diagnostic);
        llvm::SmallString<128> message;
        diagnostic.FormatDiagnostic(message);
        const Place place = text != nullptr ? text->place(diagnostic.getLocation()) : Place{};
        if (level >= clang::DiagnosticsEngine::Error) {
            Diagnostic& error = facts_.diagnostics.emplace_back();
            error.place = place;
            error.message = message.str();
        } else if (level == clang::DiagnosticsEngine::Note && !facts_.diagnostics.empty()) {
            const bool ofMarker = place && facts_.files[place.file].path.filename() == "annotations.hpp";
            if (!ofMarker) facts_.diagnostics.back().notes.push_back({place, message.str().str()});
        }
    }

    Text* text = nullptr;

private:
    Facts& facts_;
};

/// All that watches one parse.
class Scanner : public clang::ASTConsumer {
public:
    Scanner(clang::CompilerInstance& compiler, const Project& project, const Source& source, Facts& facts)
        : text(compiler.getSourceManager(), compiler.getLangOpts(), project, source.directory, facts.files),
          compiler_(compiler), facts_(facts), tokens_(text), markers_(text, tokens_, facts) {
        facts.units.front().main = text.file(compiler.getSourceManager().getMainFileID());
        watchPreprocessor(compiler.getPreprocessor(), text, tokens_, markers_, facts);
        const bool usersIsClang =
            llvm::StringRef(fs::path(source.arguments.front()).filename().native()).contains("clang");
        watchDoubts(compiler.getPreprocessor(), text, facts, usersIsClang);
    }

    void HandleTranslationUnit(clang::ASTContext& context) override {
        if (compiler_.getDiagnostics().hasErrorOccurred()) return;
        Catalogue catalogue(context, text, tokens_, markers_, facts_);
        describeProject(catalogue);
        markers_.reportMisplaced();
    }

    Text text;

private:
    clang::CompilerInstance& compiler_;
    Facts& facts_;
    Tokens tokens_;
    Markers markers_;
};

class ScanAction : public clang::ASTFrontendAction {
public:
    ScanAction(const Project& project, const Source& source, Facts& facts, ErrorCollector& errors)
        : project_(project), source_(source), facts_(facts), errors_(errors) {}

protected:
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                          llvm::StringRef /*file*/) override {
        auto scanner = std::make_unique<Scanner>(compiler, project_, source_, facts_);
        errors_.text = &scanner->text;
        return scanner;
    }

    void EndSourceFileAction() override { errors_.text = nullptr; }

private:
    const Project& project_;
    const Source& source_;
    Facts& facts_;
    ErrorCollector& errors_;
};

std::shared_ptr<clang::CompilerInvocation> invocationFor(const Source& source, const Profile& profile,
                                                         llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk) {
    std::vector<std::string> command = parseCommand(source, profile);
    // Some of Clang's warnings are errors by default, for code that GCC accepts.
    command.insert(command.begin() + 1,
                   {"-DSOLSTRIP_SCAN", "-Wno-everything", "-resource-dir", SOLSTRIP_CLANG_RESOURCE_DIR});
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

} // namespace

std::string parserVersion() {
    return clang::getClangFullVersion();
}

Scanned parse(const Project& project, const Source& source, const Profile& profile, Disk& disk) {
    Scanned scanned;
    Facts& facts = scanned.facts;
    facts.units.emplace_back();
    const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files = disk.watch(scanned.inputs);
    const bool entered = !files->setCurrentWorkingDirectory(source.directory.native());
    if (auto invocation = entered && fs::exists(source.file) ? invocationFor(source, profile, files) : nullptr) {
        ErrorCollector errors(facts);
        clang::CompilerInstance compiler(std::move(invocation));
        compiler.createVirtualFileSystem(files);
        compiler.createDiagnostics(&errors, false);
        ScanAction action(project, source, facts, errors);
        compiler.ExecuteAction(action);
    }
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
    return scanned;
}

} // namespace solstrip
