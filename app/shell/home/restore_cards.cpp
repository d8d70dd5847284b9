#include "app/shell/home/restore_cards.h"

#include "common/storage/players.h"
#include "common/storage/progress.h"
#include "common/storage/restore.h"
#include "common/storage/settings.h"
#include "common/text/clock.h"
#include "common/widgets/question_card.h"
#include "common/widgets/tile.h"
#include "common/widgets/zoom.h"

#include <QListWidget>

namespace petka {
namespace {

struct RestoreWords {
    Q_DECLARE_TR_FUNCTIONS(Restore)
};

/// Formats the backup's time as "Yesterday, 18:05".
QString timeOf(const Backup& backup) {
    const qint64 daysAgo = backup.time.date().daysTo(clock::today());
    QString day = QLocale().toString(backup.time.date(), "d MMMM yyyy");
    if (daysAgo == 0 || daysAgo == 1)
        day = daysAgo == 0 ? RestoreWords::tr("Today") : RestoreWords::tr("Yesterday");
    return day + backup.time.toString(", HH:mm");
}

QString reasonOf(const Backup& backup) {
    switch (backup.reason) {
    case Backup::Reason::NewDay: return RestoreWords::tr("Before the day's play");
    case Backup::Reason::RemovingPlayer: return RestoreWords::tr("Before a player was removed");
    case Backup::Reason::RemovingLevel: return RestoreWords::tr("Before a level was removed");
    case Backup::Reason::ClearingTable: return RestoreWords::tr("Before records were cleared");
    case Backup::Reason::ClearingMarks: return RestoreWords::tr("Before marks were erased");
    case Backup::Reason::Upgrade: return RestoreWords::tr("Before Petka was upgraded");
    case Backup::Reason::Restore: return RestoreWords::tr("Before a restore");
    case Backup::Reason::FreshStart: return RestoreWords::tr("Before Petka started afresh");
    case Backup::Reason::Import: return RestoreWords::tr("Before an import");
    }
    return {};
}

class RestoreCard : public Card {
public:
    RestoreCard(const PlayerCardContext& desk, std::vector<Backup> backups)
        : Card("restore", PHRASE("Restore", "Restore from a Copy"), kWide), desk_(desk),
          backups_(std::move(backups)) {
        addText(PHRASE("Restore", "Choose a copy, and then the player to bring back."), "note");
        setSpokenName(list_, PHRASE("Restore", "Copies"));
        list_->setFixedSize(300, 300);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setStyleSheet(
            QString("QListWidget { background: %1; border: 2px solid %1; border-radius: 10px; padding: 4px; "
                    "font-size: 14px; outline: none; } QListWidget:focus { border-color: %2; }"
                    "QListWidget::item { color: %2; border-radius: 8px; padding: 4px; }"
                    "QListWidget::item:selected { color: %3; background: %4; }")
                .arg(desk.theme.raised().name(), desk.theme.ink.name(), desk.theme.onAccent.name(),
                     desk.theme.accent.name()));
        row_->addWidget(list_);
        addLayout(row_);
        setFocusProxy(list_);
        addStayingButton(PHRASE("Restore", "Restore Everyone…"), [this] { ask(stored_.players.keys()); });
        addButton(PHRASE("Stages", "Close"));

        for (const Backup& backup : backups_) {
            auto* item = new QListWidgetItem(list_);
            whenTranslated(list_,
                           [item, backup] { item->setText(timeOf(backup) + '\n' + reasonOf(backup)); });
        }
        connect(list_, &QListWidget::currentRowChanged, this, [this] { showPlayers(); });
        list_->setCurrentRow(0);
    }

private:
    const Backup& chosen() const { return backups_.at(list_->currentRow()); }

    void showPlayers() {
        stored_ = restore::read(chosen());
        delete std::exchange(players_, new QWidget);
        auto* grid = makeLayout<QGridLayout>(players_, 0);
        int index = 0;
        for (const QString& id : stored_.players.keys().mid(0, players::kMost)) {
            const ProfileValues values = stored_.players.value(id);
            auto* button = new FaceButton(desk_.theme, 0, {});
            button->setObjectName("restore-player");
            button->setFixedWidth(198);
            whenTranslated(button, [button, values] {
                button->setPlayer(kFaceSetting.read(values), shownName(settings::kPlayerName.read(values)));
            });
            connect(button, &QAbstractButton::clicked, this, [this, id] { ask({id}); });
            const Text passed = [count = progress::stagesPassed(values)] {
                return RestoreWords::tr("%n stage(s) passed", nullptr, count);
            };
            grid->addWidget(button, index / 2 * 2, index % 2);
            QLabel* caption = makeParagraph(passed, "note");
            caption->setFixedHeight(27);
            grid->addWidget(caption, index / 2 * 2 + 1, index % 2);
            ++index;
        }
        grid->setRowStretch(grid->rowCount(), 1);
        grid->setColumnStretch(2, 1);
        row_->addWidget(players_, 1);
        applyZoom(*players_, zoomOf(*this));
    }

    void ask(const QStringList& ids) {
        Profile& profile = desk_.current.shared();
        const std::optional<std::vector<restore::Step>> steps =
            restore::plan(profile.household(), stored_, ids);
        if (!steps) {
            tell(desk_, PHRASE("Restore", "There is no room"),
                 PHRASE("Restore", "Petka holds eight players at most. Remove one first."));
            return;
        }
        const ProfileValues first = stored_.players.value(ids.first());
        const Text title = [alone = ids.size() == 1, name = settings::kPlayerName.read(first)] {
            return alone ? fittedName(shownName(name)) : RestoreWords::tr("Restore everyone?");
        };
        const Text outcome = [backup = chosen(),
                              replaces = std::ranges::any_of(*steps, &restore::Step::replaces)] {
            return RestoreWords::tr("The progress in this copy will come back:") + '\n' + timeOf(backup) +
                   "  ·  " + reasonOf(backup) +
                   (replaces
                        ? "\n\n" +
                              RestoreWords::tr(
                                  "It takes the place of the present progress, of which Petka keeps a copy too.")
                        : QString());
        };
        const auto addPlayer = [&](Card& card) {
            if (ids.size() == 1)
                addFace(card, kFaceSetting.read(first));
        };
        desk_.cards.open(makeQuestionCard(
            title, outcome, PHRASE("Restore", "Restore"),
            [desk = desk_, backup = chosen(), chosenSteps = *steps] { bringBack(desk, backup, chosenSteps); },
            addPlayer));
    }

    static void bringBack(const PlayerCardContext& desk, const Backup& backup,
                          const std::vector<restore::Step>& steps) {
        Profile& profile = desk.current.shared();
        for (const restore::Step& step : steps)
            desk.prepareToRestore({profile, step.to});
        if (!restore::apply(profile, backup, steps)) {
            offerBackups(desk);
            if (QFileInfo::exists(backup.folder))
                tell(desk, PHRASE("Restore", "Nothing was restored"),
                     PHRASE("Restore",
                            "The unfinished games could not be copied. The disk may be full or read-only."));
            else
                tell(desk, PHRASE("Restore", "That copy is gone"),
                     PHRASE("Restore", "It was too old to keep. Nothing has changed; choose another copy."));
            return;
        }
        const PlayerProfile restored(profile, steps.front().to);
        desk.switchTo(restored.exists() ? restored : players::last(profile));
        desk.cards.closeAll();
        if (steps.size() > 1)
            offerPlayers(desk);
    }

    PlayerCardContext desk_;
    std::vector<Backup> backups_;
    Household stored_; ///< the household in the chosen backup
    QHBoxLayout* row_ = makeLayout<QHBoxLayout>(nullptr, 12);
    QListWidget* list_ = new QListWidget;
    QWidget* players_ = nullptr;
};

} // namespace

void tell(const PlayerCardContext& desk, Text title, Text words) {
    auto* card = new Card("notice", std::move(title));
    card->addText(std::move(words));
    card->addButton(PHRASE("Stages", "Close"));
    desk.cards.open(card);
}

void offerBackups(const PlayerCardContext& desk) {
    Profile& profile = desk.current.shared();
    profile.flush(); // a backup may still be in the queue
    if (std::vector<Backup> all = backups::list(profile.folder()); !all.empty())
        desk.cards.open(new RestoreCard(desk, std::move(all)));
    else
        tell(
            desk, PHRASE("Restore", "Restore from a Copy"),
            PHRASE(
                "Restore",
                "There are no copies yet. Petka makes one on each day of play, and before anything is erased."));
}

void offerRestoreAfterFreshStart(const PlayerCardContext& desk) {
    auto* card = new Card("fresh-start", PHRASE("Restore", "Bring your progress back?"), Card::kNarrow + 80);
    card->addText(PHRASE(
        "Restore",
        "The file with your progress was missing, so Petka has started afresh. It has kept copies of the earlier progress."));
    card->addButton(PHRASE("Restore", "Restore…"), [desk] { offerBackups(desk); });
    card->addButton(PHRASE("Restore", "Start Afresh"));
    desk.cards.open(card);
}

} // namespace petka
