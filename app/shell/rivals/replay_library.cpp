#include "app/shell/rivals/replay_library.h"

#include "common/game/screens/replay_buttons.h"
#include "common/game/screens/replay_words.h"
#include "common/paint/drawing.h"
#include "common/replay/shelf.h"
#include "common/storage/players.h"
#include "common/widgets/file_dialog.h"

#include <QButtonGroup>

namespace petka {
namespace {

constexpr int kReplaysOnLeaf = 7;

shelf::Slot slotOfFile(const QFileInfo& file) {
    return shelf::Slot::ofFile(file.fileName()).value_or(shelf::Slot{});
}

QFileInfoList listedReplays(const PlayerProfile& owner) {
    QFileInfoList files = shelf::all(QDir(owner.replaysFolder()));
    files.removeIf([](const QFileInfo& file) { return shelf::isUnfinished(slotOfFile(file)); });
    std::ranges::stable_sort(files, std::greater(), [](const QFileInfo& file) {
        return std::pair(shelf::isLastRound(slotOfFile(file)), shelf::isPinned(slotOfFile(file)));
    });
    return files;
}

Text reasonKept(const shelf::Slot& slot) {
    if (shelf::isLastRound(slot))
        return PHRASE("Replays", "Last round");
    //: Said of a replay that the player keeps for good.
    return shelf::isPinned(slot) ? PHRASE("Replays", "Pinned") : PHRASE("Replays", "Best result");
}

Writing* describeReplay(const GameInfo& game, const ReplayHeader& header, const Text& reason) {
    const Text title = [&game, header] { return titleOfReplay(game, header); };
    const Text result = [&game, header] { return resultOfReplay(game, header); };
    const Text detail = [header, reason] {
        return QString(reason() + "  ·  " + namesOfReplay(header) +
                       header.playedAt.toLocalTime().toString("  ·  dd.MM.yyyy"));
    };
    return new Writing(
        [=] { return QString(title() + ", " + result() + ", " + detail()); },
        [=, &game](const Ink& ink, QRectF area) {
            area.adjust(0, 2, 0, -2);
            fillRounded(ink.painter(), area, 10, kCupTheme.panel);
            const QRectF poster = cutLeft(area, 1.6 * area.height()).adjusted(4, 4, -4, -4);
            const double pixels = ink.painter().deviceTransform().m11();
            ink.painter().drawImage(
                poster, renderPicture(game.poster, (poster.size() * pixels).toSize(), 1, 6 * pixels));
            area.adjust(6, 2, -10, -2);
            ink.line(cutRight(area, 150), result(), 17, Qt::AlignRight, kCupTheme.accent);
            ink.line(cutTop(area, 0.56 * area.height()), title(), 16, Qt::AlignLeft, kCupTheme.ink);
            ink.line(area, detail(), 12, Qt::AlignLeft, kCupTheme.muted);
        });
}

} // namespace

ReplayLibrary::ReplayLibrary(std::span<const GameInfo> games, const Services& services)
    : CupScreen("replays", PHRASE("Replays", "Replays")), games_(games), services_(services),
      owner_(services.profile) {
    auto* faces = makeLayout<QHBoxLayout>(nullptr, 0);
    auto* group = new QButtonGroup(this);
    faces->addStretch();
    const std::vector<PlayerProfile> family = players::all(owner_.shared());
    for (const PlayerProfile& player : family) {
        auto* button = new FaceButton(kCupTheme, player.face(),
                                      family.size() <= 4 ? shownName(player.name()) : QString());
        setSpokenName(button, [player] { return shownName(player.name()); });
        button->setCheckable(true);
        button->setChecked(player == owner_);
        group->addButton(button);
        faces->addWidget(button);
        connect(button, &QAbstractButton::clicked, this, [this, player] {
            owner_ = player;
            turn(-leaf_);
        });
    }
    faces->addStretch();
    content().addLayout(faces);
    content().addWidget(list_, 1);
    previous_ = addButton(Symbol::Previous, {}, [this] { turn(-1); });
    setSpokenName(previous_, PHRASE("Records", "Previous page"));
    next_ = addButton(Symbol::Next, {}, [this] { turn(1); });
    setSpokenName(next_, PHRASE("Records", "Next page"));
    addButton(Symbol::Folder, PHRASE("Replays", "Open a File…"), [this] {
        askForFile(*this, homeTheme(), {.title = PHRASE("Replays", "Open a replay")()},
                   [this](const QString& path) { services_.replays.watch(replayAt(path, true)); });
    });
    setFocusProxy(group->checkedButton());
}

void ReplayLibrary::turn(int leaves) {
    leaf_ += leaves;
    refresh();
}

void ReplayLibrary::refresh() {
    owner_.shared().flush(); // The latest replay may be waiting to be written.
    const QFileInfoList files = listedReplays(owner_);
    const int lastLeaf = static_cast<int>(std::max<qsizetype>(0, files.size() - 1) / kReplaysOnLeaf);
    leaf_ = std::clamp(leaf_, 0, lastLeaf);
    auto* rows = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(rows, 0);
    const QFileInfoList shown = files.mid(qsizetype{leaf_} * kReplaysOnLeaf, kReplaysOnLeaf);
    for (const QFileInfo& file : shown)
        column->addWidget(makeRow(file), 1);
    if (shown.isEmpty())
        column->addWidget(
            makeWriting(
                PHRASE("Replays", "No replays yet. Your last round and your best ones will be kept here."),
                19, kCupTheme.ink),
            3);
    column->addStretch(kReplaysOnLeaf - static_cast<int>(shown.size()));
    list_->hold(rows);
    previous_->setVisible(lastLeaf > 0);
    next_->setVisible(lastLeaf > 0);
    rezoom();
}

// A file that cannot be read keeps its row, and says why.
QWidget* ReplayLibrary::makeRow(const QFileInfo& file) {
    try {
        const ReplayHeader header = readReplayHeader(file.filePath());
        const auto game = std::ranges::find(games_, header.game, &GameInfo::id);
        if (game == games_.end())
            throw BadReplay(BadReplay::Fault::Impossible);
        auto* row = new QWidget;
        auto* line = makeLayout<QHBoxLayout>(row, 4);
        line->addWidget(describeReplay(*game, header, reasonKept(slotOfFile(file))), 1);
        ReplayActions actions = services_.replays;
        if (!canBeRaced(*game, header))
            actions.race = {};
        line->addWidget(makeReplayButtons(kCupTheme, actions,
                                          replayAt(file.filePath(), shelf::isPinned(slotOfFile(file))),
                                          ReplayButtons::WithWords),
                        0, Qt::AlignVCenter);
        return row;
    } catch (const BadReplay& bad) {
        return makeWriting(
            [name = file.fileName(), cause = causeOf(bad)] { return QString(name + ": " + cause()); }, 13,
            kCupTheme.muted);
    }
}

} // namespace petka
