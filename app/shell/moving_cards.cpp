#include "app/shell/moving_cards.h"

#include "app/shell/home/player_grid.h"
#include "app/shell/home/restore_cards.h"
#include "app/shell/storage_notices.h"
#include "common/storage/moving/export_file.h"
#include "common/storage/moving/import.h"
#include "common/storage/players.h"
#include "common/text/clock.h"
#include "common/widgets/file_dialog.h"

#include <QMimeData>
#include <QRegularExpression>
#include <QScopeGuard>

namespace petka {
namespace {

using moving::Arrival;
using moving::MoveError;

constexpr auto kExportSuffix = "petka";

struct MovingWords {
    Q_DECLARE_TR_FUNCTIONS(Moving)
};

QString explain(const MoveError& error) {
    switch (error.fault()) {
    case MoveError::Fault::Unreadable: return MovingWords::tr("The file cannot be read.");
    case MoveError::Fault::NotProgress: return MovingWords::tr("This file does not hold exported progress.");
    case MoveError::Fault::Damaged:
        return MovingWords::tr("The file is damaged or cut short. Copy it or export it again.");
    case MoveError::Fault::TooNew:
        return MovingWords::tr("A newer Petka made this file. Update Petka to import it.");
    case MoveError::Fault::TooLarge:
        return MovingWords::tr("That is too much for one file. The limit is %1 MB.")
            .arg(moving::kLargestExportBytes >> 20);
    case MoveError::Fault::ProfileFile:
        return MovingWords::tr("Petka needs that file itself. Choose another name.");
    case MoveError::Fault::NoRoom:
        return PHRASE("Restore", "Petka holds eight players at most. Remove one first.")();
    case MoveError::Fault::NotSaved:
    case MoveError::Fault::RoundsNotSaved: return saveFaultText(error.cause());
    }
    return {};
}

void reportImport(const PlayerCardContext& desk, const MoveError& error) {
    if (error.fault() == MoveError::Fault::RoundsNotSaved)
        tell(desk, PHRASE("Moving", "Some unfinished games or replays are missing"), [error] {
            return explain(error) + ' ' + MovingWords::tr("Everything else has been imported.");
        });
    else
        tell(desk, PHRASE("Moving", "Nothing was imported"), [error] { return explain(error); });
}

/// Shows the waiting cursor while `work` runs.
template <typename Work>
auto whileBusy(const Work& work) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(QGuiApplication::restoreOverrideCursor);
    return work();
}

class ImportCard : public Card {
public:
    ImportCard(const MovingContext& context, moving::Bundle bundle, const moving::ImportPlan& plan)
        : Card("import", PHRASE("Moving", "Import Progress"), plan.arrivals.size() > 2 ? kWide : kMedium),
          context_(context), bundle_(std::move(bundle)), surplus_(plan.surplus) {
        auto* grid = new PlayerGrid(context.desk.theme, std::ssize(plan.arrivals));
        addLayout(grid);
        for (const Arrival& arrival : plan.arrivals)
            addPlayer(*grid, arrival);
        advice_ = addText([this] { return advice(); });
        confirm_ = addStayingButton(Symbol::Tick, PHRASE("Moving", "Import"), [this] { confirm(); });
        confirm_->setEnabled(surplus_ == 0);
        addButton(Symbol::Back, PHRASE("Round", "Cancel"));
    }

private:
    void addPlayer(PlayerGrid& grid, const Arrival& arrival) {
        FaceButton* face = grid.add(bundle_.household.players.value(arrival.from));
        const Text remark = [this, arrival] {
            if (leftOut_.contains(arrival.from))
                return MovingWords::tr("Left out");
            return arrival.place == Arrival::Place::Namesake ? MovingWords::tr("Already plays here")
                                                             : MovingWords::tr("New here");
        };
        QLabel* label = grid.addRemark(remark);
        face->setCheckable(surplus_ > 0);
        face->setChecked(true);
        if (surplus_ == 0 || arrival.place != Arrival::Place::Added) {
            face->setFocusPolicy(Qt::NoFocus);
            face->setAttribute(Qt::WA_TransparentForMouseEvents);
            return;
        }
        if (focusProxy() == nullptr)
            setFocusProxy(face);
        connect(face, &QAbstractButton::toggled, this, [this, label, remark, id = arrival.from](bool comes) {
            if (comes)
                leftOut_.removeAll(id);
            else
                leftOut_ << id;
            label->setText(remark());
            advice_->setText(advice());
            confirm_->setEnabled(leftOut_.size() >= surplus_ &&
                                 leftOut_.size() < bundle_.household.players.size());
        });
    }

    QString advice() const {
        if (const int more = surplus_ - static_cast<int>(leftOut_.size()); more > 0)
            return MovingWords::tr("Petka holds eight players. Press %n face(s) to leave out.", nullptr,
                                   more);
        return MovingWords::tr("The better marks and all records are kept. Nothing here is lost.");
    }

    void confirm() {
        const PlayerCardContext desk = context_.desk;
        Profile& profile = desk.current.shared();
        moving::Bundle chosen = bundle_;
        for (const QString& id : std::as_const(leftOut_))
            chosen.leaveOut(id);
        context_.closeGames();
        desk.cards.closeAll();
        try {
            const moving::ImportPlan done = whileBusy([&] { return moving::importInto(profile, chosen); });
            const bool alone = done.arrivals.size() == 1;
            desk.switchTo(alone && done.changed ? PlayerProfile(profile, done.arrivals.front().to)
                                                : desk.current);
            if (!alone && done.changed)
                offerPlayers(desk);
            if (done.changed)
                tell(desk, PHRASE("Moving", "Progress imported"),
                     PHRASE("Moving", "It has been added to what was here."));
            else
                tell(desk, PHRASE("Moving", "Nothing new"),
                     PHRASE("Moving", "Everything in this file is already here."));
        } catch (const MoveError& error) {
            desk.switchTo(desk.current);
            reportImport(desk, error);
        }
    }

    MovingContext context_;
    moving::Bundle bundle_;
    int surplus_;
    QStringList leftOut_;
    QLabel* advice_ = nullptr;
    QPushButton* confirm_ = nullptr;
};

void showImport(const MovingContext& context, const std::function<moving::Bundle()>& read) {
    try {
        moving::Bundle bundle = whileBusy(read);
        const moving::ImportPlan plan = moving::planImport(context.desk.current.shared(), bundle);
        if (plan.surplus == std::ssize(plan.arrivals))
            throw MoveError(MoveError::Fault::NoRoom);
        context.desk.cards.open(new ImportCard(context, std::move(bundle), plan));
    } catch (const MoveError& error) {
        reportImport(context.desk, error);
    }
}

/// Returns a name such as "Petka Ana 2026-12-31", without the characters that a file's name cannot have.
QString suggestedExportName(const QString& player) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|.])");
    const QString name = "Petka " + player + ' ' + clock::today().toString(Qt::ISODate);
    return QString(name).replace(unsafe, " ").simplified();
}

void askWhereToExport(const PlayerCardContext& desk, const std::optional<PlayerProfile>& player) {
    const FileRequest request{FileRequest::Purpose::Save, MovingWords::tr("Export Progress"),
                              suggestedExportName(player ? player->name() : QString()), kExportSuffix};
    const std::optional<QString> id = player ? std::optional(player->id()) : std::nullopt;
    askForFile(*desk.cards.parentWidget(), desk.theme, request, [desk, id](const QString& path) {
        try {
            whileBusy([&] { moving::exportTo(path, desk.current.shared(), id); });
            desk.cards.closeAll();
            tell(desk, PHRASE("Moving", "Progress exported"), [file = QFileInfo(path)] {
                return MovingWords::
                    tr("The file “%1” is in the folder “%2”. Take it to the other computer, and import it there.")
                        .arg(isolated(file.fileName()),
                             isolated(file.dir().isRoot() ? QDir::toNativeSeparators(file.path())
                                                          : file.dir().dirName()));
            });
        } catch (const MoveError& error) {
            tell(desk, PHRASE("Moving", "Nothing was exported"), [error] { return explain(error); });
        }
    });
}

} // namespace

void offerExport(const MovingContext& context) {
    const PlayerCardContext& desk = context.desk;
    const std::vector<PlayerProfile> all = players::all(desk.current.shared());
    if (all.size() == 1) {
        askWhereToExport(desk, {});
        return;
    }
    auto* card = new Card("export", PHRASE("Moving", "Export Progress"), Card::kWide);
    card->addText(PHRASE("Moving", "Choose one player, or the whole family."));
    auto* grid = new PlayerGrid(desk.theme, std::ssize(all));
    card->addLayout(grid);
    for (const PlayerProfile& player : all) {
        FaceButton* face = grid->add(player.values());
        face->setObjectName("player-" + player.id());
        QObject::connect(face, &QAbstractButton::clicked, card,
                         [desk, player] { askWhereToExport(desk, player); });
    }
    card->addStayingButton(Symbol::Home, PHRASE("Moving", "The Whole Family…"),
                           [desk] { askWhereToExport(desk, {}); });
    card->addButton(Symbol::Back, PHRASE("Round", "Cancel"));
    desk.cards.open(card);
}

void offerImport(const MovingContext& context) {
    askForFile(*context.desk.cards.parentWidget(), context.desk.theme,
               {FileRequest::Purpose::Open, MovingWords::tr("Import Progress")},
               [context](const QString& path) {
                   showImport(context, [&path] { return moving::readExport(path); });
               });
}

bool holdsExport(const QMimeData& content) {
    const QUrl url = content.urls().value(0);
    return url.isLocalFile() ? moving::isExportFile(url.toLocalFile())
                             : moving::looksLikeExport(content.text().toUtf8());
}

std::function<void(const MovingContext&)> importOf(const QMimeData& content) {
    return [url = content.urls().value(0), text = content.text()](const MovingContext& context) {
        showImport(context, [&] {
            return url.isLocalFile() ? moving::readExport(url.toLocalFile())
                                     : moving::parseExport(text.toUtf8());
        });
    };
}

} // namespace petka
