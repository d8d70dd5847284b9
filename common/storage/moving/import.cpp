#include "common/storage/moving/import.h"

#include "common/replay/shelf.h"
#include "common/storage/ended_rounds.h"
#include "common/storage/files/many_files.h"
#include "common/storage/moving/merge.h"
#include "common/storage/moving/round_changes.h"
#include "common/storage/players.h"
#include "common/storage/records.h"
#include "common/storage/settings.h"

namespace petka::moving {
namespace {

/// Whether this key of a player's holds the id of another player.
bool namesPlayer(const QString& key) {
    return key.endsWith("/partner", Qt::CaseInsensitive) ||
           key.startsWith(settings::kBeatenGroup, Qt::CaseInsensitive);
}

QString nameIn(const Household& household, const QString& id) {
    return settings::kPlayerName.read(household.players.value(id));
}

/// Maps the ids of the bundle's players to those of their namesakes. An earlier release let two names look
/// the same, so exact matches come first, and nobody is matched twice.
QMap<QString, QString> namesakesOf(const Household& theirs, const Household& ours) {
    Household unmatched{{}, ours.players, {}};
    QMap<QString, QString> namesakes;
    const auto match = [&](const QString& theirId, const QString& ourId) {
        namesakes[theirId] = ourId;
        unmatched.players.remove(ourId);
    };
    for (const QString& id : theirs.players.keys())
        for (const QString& ourId : unmatched.players.keys())
            if (!namesakes.contains(id) && nameIn(ours, ourId) == nameIn(theirs, id))
                match(id, ourId);
    for (const QString& id : theirs.players.keys())
        if (const std::optional<QString> alike = players::idNamed(unmatched, nameIn(theirs, id));
            alike && !namesakes.contains(id))
            match(id, *alike);
    return namesakes;
}

/// `unused` is the id of `players::unused`, or empty if there is no such player.
ImportPlan planOf(const Household& ours, const Household& theirs, const QString& unused) {
    const QMap<QString, QString> namesakes = namesakesOf(theirs, ours);
    // Another copy of Petka may have named the unused player in the meantime.
    bool unusedIsFree =
        ours.players.contains(unused) && nameIn(ours, unused).isEmpty() && namesakes.isEmpty();
    Household after{{}, ours.players, {}};
    ImportPlan plan;
    for (const QString& id : theirs.players.keys()) {
        if (namesakes.contains(id))
            plan.arrivals.push_back({id, namesakes[id], Arrival::Place::Namesake});
        else if (std::exchange(unusedIsFree, false))
            plan.arrivals.push_back({id, unused, Arrival::Place::Unused});
        else
            plan.arrivals.push_back({id, players::newId(after)});
        after.players.insert(plan.arrivals.back().to, {});
    }
    const qsizetype room = std::max(ours.players.size(), qsizetype{players::kMost});
    plan.surplus = static_cast<int>(std::max(after.players.size(), room) - room);
    return plan;
}

QString unusedIdIn(Profile& profile) {
    const std::optional<PlayerProfile> unused = players::unused(profile);
    return unused ? unused->id() : QString();
}

/// Writes the bundle's replays that are new here, or better, while the disk has room. Returns whether there
/// were any.
bool importReplays(const Bundle& bundle, const ImportPlan& plan, const QDir& profile) {
    std::vector<std::function<bool()>> writes;
    for (const Arrival& arrival : plan.arrivals) {
        const QString folder = replaysFolderIn(profile, arrival.to);
        for (const auto& [name, bytes] : bundle.replays.value(arrival.from).asKeyValueRange())
            if (const std::optional<shelf::Slot> slot = shelf::Slot::ofFile(name);
                slot && shelf::wants(QDir(folder), *slot))
                writes.emplace_back([folder, place = *slot, replay = bytes] {
                    return !isDiskNearlyFull(folder) && shelf::write(QDir(folder), place, replay);
                });
    }
    if (firstFailedWrite(writes.size(), [&](std::size_t index) { return writes[index](); }))
        throw MoveError(MoveError::Fault::RoundsNotSaved,
                        SaveFault::ofWriting(profile.filePath(kReplaysFolderName)));
    return !writes.empty();
}

/// Merges the values and data files of a bundle into a household.
class Importer {
public:
    Importer(Household& ours, const Bundle& bundle, const ImportPlan& plan)
        : ours_(ours), theirs_(bundle.household), endedThere_(bundle.endedRounds), plan_(plan) {}

    /// Returns whether anything has changed.
    bool merge() {
        for (const Arrival& arrival : plan_.arrivals)
            if (const QString name = nameIn(ours_, arrival.to);
                arrival.place == Arrival::Place::Namesake && name != nameIn(theirs_, arrival.from))
                renameInRecords(theirs_, arrival.from, name);
        for (const Arrival& arrival : plan_.arrivals) {
            mergeFilesOf(arrival);
            mergeValuesOf(arrival);
        }
        mergeShared();
        endedThere_.removeIf([here = ended::all(ours_)](const QString& id) { return here.contains(id); });
        change(ours_.files.edit(ended::kFile),
               [this](ProfileValues& file) { ended::add(file, endedThere_); });
        return changed_;
    }

private:
    void change(ProfileValues& values, const Household::Edit& edit) {
        const ProfileValues before = values;
        edit(values);
        changed_ = changed_ || values != before;
    }

    void mergeValuesOf(const Arrival& arrival) {
        ProfileValues theirs = theirs_.players.value(arrival.from);
        for (const ProfileKey& key : theirs.keys())
            if (namesPlayer(key))
                theirs[key] = plan_.idHere(theirs[key].toString());
        change(ours_.players[arrival.to], [&](ProfileValues& ours) {
            if (arrival.place == Arrival::Place::Unused)
                std::swap(ours, theirs); // The newcomer's name and settings prevail.
            mergePlayerValues(ours, theirs);
        });
        // A player with no key at all would be missing from the file.
        if (arrival.place == Arrival::Place::Added)
            for (ProfileValues& values : ours_.players)
                if (values.isEmpty())
                    change(values,
                           [](ProfileValues& empty) { empty[kFaceSetting.key] = kFaceSetting.fallback; });
    }

    // The puzzles come first, since what was closed here must not yet include what was closed there.
    void mergeFilesOf(const Arrival& arrival) {
        const auto ourFile = [&](const QString& name) -> ProfileValues& {
            return ours_.files.edit(playerFileName(arrival.to, name));
        };
        const QString folder = playerFileName(arrival.from, {});
        change(ourFile(kPuzzlesFile), [&](ProfileValues& ours) {
            mergePuzzles(ours, theirs_.files.values(folder + kPuzzlesFile), ours_.players.value(arrival.to),
                         ended::idsIn(ourFile(ended::kFile)));
        });
        for (const QString& file : theirs_.files.names(folder))
            if (const QString name = file.mid(folder.size());
                name != kPuzzlesFile && !isUnusedPack(name, ourFile(kPuzzlesFile)))
                change(ourFile(name),
                       [&](ProfileValues& ours) { mergeDataFile(name, ours, theirs_.files.values(file)); });
    }

    void mergeShared() {
        ProfileValues theirs = theirs_.shared;
        const QString lastPlayer = plan_.idHere(theirs.take(settings::kLastPlayer.key).toString());
        if (!lastPlayer.isEmpty() && plan_.arrivals.front().place == Arrival::Place::Unused)
            theirs[settings::kLastPlayer.key] = lastPlayer;
        change(ours_.shared, [&theirs](ProfileValues& ours) { addMissing(ours, theirs); });
        for (const QString& name : theirs_.files.names({}))
            if (ownerOf(name).isEmpty())
                change(ours_.files.edit(name),
                       [&](ProfileValues& ours) { mergeDataFile(name, ours, theirs_.files.values(name)); });
    }

    Household& ours_;
    Household theirs_;
    QStringList endedThere_;
    const ImportPlan& plan_;
    bool changed_ = false;
};

} // namespace

QString ImportPlan::idHere(const QString& idInBundle) const {
    const auto found = std::ranges::find(arrivals, idInBundle.toLower(), &Arrival::from);
    return found == arrivals.end() ? "" : found->to;
}

ImportPlan planImport(Profile& profile, const Bundle& bundle) {
    return planOf(profile.household(), bundle.household, unusedIdIn(profile));
}

// The plan is made again under the profile's lock, from the files, which another copy of Petka may have
// changed.
ImportPlan importInto(Profile& profile, const Bundle& bundle) {
    ImportPlan plan = planImport(profile, bundle);
    if (plan.surplus > 0)
        throw MoveError(MoveError::Fault::NoRoom);
    RoundChanges rounds;
    const auto merge = [&, unused = unusedIdIn(profile)](Household& household) {
        plan = planOf(household, bundle.household, unused);
        if (plan.surplus > 0)
            return;
        rounds = RoundChanges::of(bundle, plan, profile.folder(), household);
        plan.changed = Importer(household, bundle, plan).merge() || !rounds.empty();
        // A save makes its backup only if a value changes, and an import may bring nothing but a round.
        if (plan.changed)
            household.shared[kLastImportKey] = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    };
    if (const std::optional<SaveFault> fault = profile.changeOrFail(merge, Backup::Reason::Import))
        throw MoveError(MoveError::Fault::NotSaved, *fault);
    if (plan.surplus > 0)
        throw MoveError(MoveError::Fault::NoRoom);
    rounds.save();
    plan.changed = importReplays(bundle, plan, profile.folder()) || plan.changed;
    return plan;
}

} // namespace petka::moving
