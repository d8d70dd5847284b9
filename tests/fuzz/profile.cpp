// The file is loaded, every stored form that Petka parses is read from it, and it is saved again.
#include "app/shell/catalog.h"
#include "common/storage/family_shelf.h"
#include "common/storage/players.h"
#include "common/storage/settings.h"
#include "common/storage/stage_drafts.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "tests/fuzz/fuzzer.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace petka::fuzz {
namespace {

void readEverything(const PlayerProfile& profile) {
    using hive::Puzzle;
    expect(profile.name() == firstCharacters(profile.name(), kLongestName), "a name is short");
    expect(profile.roundsFolder() == QDir::cleanPath(profile.roundsFolder()),
           "an id leads into no other folder");
    for (const GameInfo& game : catalog()) {
        KeyMap(game.id, game.controls, profile).controlFor(Key(Qt::Key_F2));
        game.marks(profile.values()).suggested();
        for (const ModeInfo& mode : game.rankedModes())
            game.best(profile, mode);
    }
    days::streak(profile, {2026, 12, 25});
    hive::storedDraft(profile);
    for (const family_shelf::Entry& entry :
         family_shelf::all(profile.shared(), {"hive", "bubbles", "adventures", "tetris", "eat"})) {
        try {
            entry.stage();
        } catch (const StageError&) { // NOLINT(bugprone-empty-catch): the shelf shows such a stage's fault.
        }
    }
    family_shelf::newsFor(profile);
    stage_drafts::all(profile);
    hive::unfinished::dailies(profile);
    hive::unfinished::anyWaits(profile);
    hive::unfinished::attemptAt(profile, {.level = hive::campaignLevel(3), .number = 3});
    for (const Puzzle::Source source : {Puzzle::Source::Fresh, Puzzle::Source::Shared})
        if (const std::optional<Puzzle> puzzle = hive::unfinished::puzzle(profile, source))
            hive::unfinished::attemptAt(profile, *puzzle);
}

} // namespace

void tryInput(const QByteArray& input) {
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);
    const QTemporaryDir folder;
    QFile file(folder.filePath("petka.ini"));
    expect(file.open(QIODevice::WriteOnly) && file.write(input) == input.size() && file.flush(),
           "there is room");

    Profile profile(folder.path());
    const ProfileValues loaded = asSaved(profile.household().values());
    for (const PlayerProfile& player : players::all(profile))
        readEverything(player);
    profile.change([](ProfileValues& /*values*/) {});
    expect(profile.flush(), "what has been loaded can be saved");
    Profile again(folder.path());
    expect(!again.takeDamage() && again.household().values() == loaded, "a save keeps every value");
}

} // namespace petka::fuzz
