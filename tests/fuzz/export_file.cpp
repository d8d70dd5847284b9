// The input is parsed as an export, and as the second line of one. What parses is imported twice.
#include "common/storage/moving/export_file.h"

#include "common/storage/moving/import.h"
#include "common/storage/players.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/exports.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace petka::fuzz {
namespace {

void tryImporting(const moving::Bundle& bundle) {
    const QTemporaryDir parent;
    Profile profile(parent.filePath("home/profile"));
    players::rename(players::last(profile), "Ana");
    moving::importInto(profile, bundle);
    expect(!moving::importInto(profile, bundle).changed, "a second import changes nothing");
    for (const char* folder : {".", "home"})
        expect(QDir(parent.filePath(folder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size() == 1,
               "nothing is written outside the profile");
    expect(!Profile(profile.folder().path()).takeDamage(), "the profile is whole");
}

} // namespace

void tryInput(const QByteArray& input) {
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);
    for (const QByteArray& text : {input, test::signedExport(input)}) {
        try {
            tryImporting(moving::parseExport(text));
        } catch (const moving::MoveError& error) {
            expect(error.fault() != moving::MoveError::Fault::RoundsNotSaved, "a parsed round can be saved");
        }
    }
}

} // namespace petka::fuzz
