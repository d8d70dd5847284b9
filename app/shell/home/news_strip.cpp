#include "app/shell/home/news_strip.h"

#include "common/game/info/rivalry.h"
#include "common/game/screens/cup_art.h"
#include "common/game/screens/replay_buttons.h"
#include "common/game/screens/score_table.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/storage/family_shelf.h"
#include "common/text/stage_files.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

Text naming(const Text& pattern, const PlayerProfile& relative) {
    return [pattern, name = relative.name()] { return pattern().arg(isolated(shownName(name))); };
}

FamilyNews newsOfDefeat(const rivalry::Defeat& defeat, const PlayerProfile& player) {
    const auto& [relative, record] = defeat.rival;
    //: %1 is a player's name, of either gender.
    const Text headline = naming(PHRASE("Replays", "%1 is ahead of you now!"), relative);
    return {QString("%1 %2 %3 %4 %5")
                .arg(player.id(), defeat.key, relative.id())
                .arg(record.score)
                .arg(record.ms),
            relative.face(),
            headline,
            [defeat] {
                return QString(defeat.game->title() + "  ·  " + defeat.mode->title() + "  ·  " +
                               defeat.game->describerOf(*defeat.mode)(defeat.rival.record));
            },
            [id = player.id(), key = defeat.key](Household& household) {
                household.changePlayer(id, [&](ProfileValues& values) { values.remove(key); });
            },
            replayOfRecord(player.shared(), defeat.game->records(*defeat.mode), record)};
}

Text passedBy(const std::vector<rivalry::Best>& relatives) {
    return [relatives] {
        QStringList names;
        for (const rivalry::Best& each : relatives)
            names.prepend(isolated(shownName(each.player.name())));
        //: %1 is the name of a player, of either gender, or several names.
        return PHRASE("Workshop", "Your stage has been passed by: %1")().arg(names.join(", "));
    };
}

/// Throws StageError if the entry is damaged.
std::optional<FamilyNews> newsOfStage(const family_shelf::Entry& entry, const GameInfo& game,
                                      const PlayerProfile& player) {
    const Stage stage = entry.stage();
    const Text title = [&game, name = inCurrentLanguage(stage.name)] {
        return QString(game.title() + "  ·  " + isolated(name()));
    };
    //: %1 is a player's name, of either gender.
    const Text invitation = naming(PHRASE("Workshop", "%1 has a new stage for you!"), entry.owner);
    FamilyNews news{player.id() + ' ' + entry.id,
                    entry.owner.face(),
                    invitation,
                    title,
                    family_shelf::dismissing(entry, player.id()),
                    {},
                    entry.id};
    if (entry.owner != player)
        return news;
    const RecordTable table = entry.records();
    const std::vector<rivalry::Best> others = rivalry::bestsOfOthers(player, table);
    if (others.empty())
        return {};
    const rivalry::Best& best = others.back();
    const std::optional<Record> own = rivalry::bestOf(player, table);
    const bool leads = own && rivalry::outdoes(table, best.record, *own);
    news.id += QString(" %1 %2").arg(others.size()).arg(table.meritOf(best.record));
    news.face = best.player.face();
    //: %1 is a player's name, of either gender.
    news.headline = leads ? naming(PHRASE("Workshop", "%1 is ahead of you on your own stage!"), best.player)
                          : passedBy(others);
    news.detail = [title, describe = describerOnShelf(game, stage), record = best.record] {
        return QString(title() + "  ·  " + describe(record));
    };
    news.replay = replayOfRecord(player.shared(), table, best.record);
    return news;
}

} // namespace

std::optional<FamilyNews> FamilyNews::firstFor(const PlayerProfile& player, std::span<const GameInfo> games) {
    for (const family_shelf::Entry& entry : family_shelf::newsFor(player)) {
        const auto game = std::ranges::find(games, entry.game, &GameInfo::id);
        try {
            if (std::optional<FamilyNews> news =
                    game != games.end() ? newsOfStage(entry, *game, player) : std::nullopt)
                return news;
        } catch (const StageError&) {
            continue; // The shelf shows the stage as damaged.
        }
    }
    const std::optional<rivalry::Defeat> defeat = rivalry::firstDefeat(games, player);
    return defeat ? std::optional(newsOfDefeat(*defeat, player)) : std::nullopt;
}

NewsStrip::NewsStrip(const Theme& theme, FamilyNews news, const Services& services, QWidget* parent)
    : QWidget(parent), news_(std::move(news)),
      buttons_(makeReplayButtons(theme, services.replays, news_.replay, ReplayButtons::WithWords)) {
    setObjectName("news");
    setSpokenName(this, [this] { return QString(news_.headline() + ' ' + news_.detail()); });
    if (!news_.stage.isEmpty() && !news_.replay) {
        auto* open = new Pill(theme, PHRASE("Stages", "Play"), Symbol::Play);
        open->setObjectName("new-stage");
        open->makeMain();
        connect(open, &QAbstractButton::clicked, this, [this] { emit stageChosen(news_.stage); });
        buttons_->layout()->addWidget(open);
    }
    auto* close = new Pill(theme, {}, Symbol::Cross);
    close->setObjectName("dismiss");
    setSpokenName(close, PHRASE("Stages", "Close"));
    connect(close, &QAbstractButton::clicked, this,
            [this, &profile = services.profile.shared()] { profile.changeHousehold(news_.dismiss); });
    buttons_->layout()->addWidget(close);
    auto* row = makeLayout<QHBoxLayout>(this, 0, {0, 0, 8, 0});
    row->addStretch();
    row->addWidget(buttons_);
}

void NewsStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = zoomOf(*this);
    const Placed zoomed(painter, {}, zoom);
    const QRectF plate(4, 1, width() / zoom - 8, kHeight - 2);
    fillRounded(painter, plate, 14, kCupTheme.panel);
    drawFace(painter, news_.face, {plate.left() + 26, plate.center().y()}, 19);
    const QRectF words(plate.left() + 54, plate.top() + 1, buttons_->x() / zoom - 62, 24);
    const int left = Qt::AlignLeft | Qt::AlignVCenter;
    drawElidedText(painter, words, news_.headline(), 16, kCupTheme.accent, left);
    drawElidedText(painter, words.translated(0, 20), news_.detail(), 13, kCupTheme.ink, left);
}

} // namespace petka
