#include "app/shell/home/home_page.h"

#include "app/shell/home/challenge_tile.h"
#include "app/shell/home/logo.h"
#include "app/shell/home/restore_cards.h"
#include "common/game/screens/cup_art.h"
#include "common/game/screens/workshop_art.h"
#include "common/paint/drawing.h"
#include "common/storage/round_store.h"
#include "common/text/language.h"

#include <QThreadPool>

namespace petka {
namespace {

constexpr double kHomeHeaderHeight = 68;
constexpr double kHomeFooterHeight = 48;
constexpr double kGap = 4;

/// Names the stage to play next: an unpassed one, or else the first whose mark can still be bettered.
QString whatIsNext(const GameInfo& game, const MarkSheet& marks) {
    const auto named = [&game](int stage) { return game.campaign.stages[stage].mode.title(); };
    for (const int inBook : {marks.first(), marks.last()})
        if (const MarkSheet book = marks.bookOf(inBook); !book.complete())
            return HomePage::tr("Next: %1").arg(named(book.suggested()));
    for (int stage = 0; stage < marks.size(); ++stage)
        if (marks.mark(stage) < kTopMark)
            return HomePage::tr("Go for a 5: %1").arg(named(stage));
    return HomePage::tr("Fives all the way!");
}

} // namespace

QKeySequence gameShortcut(std::size_t index) {
    return index < 9 ? QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)) : QKeySequence();
}

HomePage::HomePage(std::span<const GameInfo> games, const Services& services,
                   std::function<bool(const GameInfo&)> inPlay, std::function<bool()> cupWaits)
    : games_(games), services_(services), inPlay_(std::move(inPlay)), cupWaits_(std::move(cupWaits)),
      theme_(homeTheme()), playerButton_(new FaceButton(theme_, 0, {}, this)) {
    playerButton_->setObjectName("players");
    connect(playerButton_, &QAbstractButton::clicked, this, &HomePage::showPlayers);
    buildTiles();
    buildFooter();
    const auto follow = [this] {
        if (isVisible())
            refresh();
    };
    connect(&player_.shared(), &Profile::changed, this, follow);
    whenTranslated(this, follow);
}

// A poster that is still being drawn needs the fonts and the translations.
HomePage::~HomePage() {
    QThreadPool::globalInstance()->waitForDone();
}

void HomePage::buildTiles() {
    Theme green = theme_;
    green.accent = QColor(0x1F8A36);
    for (const GameInfo& game : games_) {
        tiles_ << new HomeTile(theme_, game.title, game.poster, gameShortcut(tiles_.size()), this);
        tiles_.last()->setObjectName("tile-" + game.id);
        tiles_.last()->makeNarrow();
        connect(tiles_.last(), &QAbstractButton::clicked, this, [this, &game] { emit gameChosen(game); });
        auto* resume = new Pill(green, PHRASE("Round", "Continue"), Symbol::Play, this);
        resume->setObjectName("continue-" + game.id);
        resume->makeMain();
        resume->setTextSize(13);
        resume->hide();
        whenTranslated(resume, [resume, &game] { resume->setAccessibleDescription(game.title()); });
        connect(resume, &QAbstractButton::clicked, this, [this, &game] { emit continueChosen(game); });
        continueButtons_ << resume;
    }
    tiles_ << new HomeTile(theme_, PHRASE("Cup", "Family Cup"), drawCupPoster, gameShortcut(games_.size()),
                           this);
    tiles_.last()->setObjectName("tile-cup");
    connect(tiles_.last(), &QAbstractButton::clicked, this, &HomePage::cupChosen);
    tiles_ << new HomeTile(theme_, PHRASE("Challenge", "Daily Challenge"), challengePoster(games_),
                           gameShortcut(games_.size() + 1), this);
    tiles_.last()->setObjectName("tile-challenge");
    connect(tiles_.last(), &QAbstractButton::clicked, this, &HomePage::challengeChosen);
    tiles_ << new HomeTile(theme_, PHRASE("Workshop", "Workshop"), drawWorkshopPoster,
                           gameShortcut(games_.size() + 2), this);
    tiles_.last()->setObjectName("tile-workshop");
    connect(tiles_.last(), &QAbstractButton::clicked, this, [this] { emit workshopChosen({}); });
    for (const GameInfo& game : games_) {
        if (!game.daily)
            continue;
        const ModeInfo& mode = *game.mode(game.daily->mode);
        tiles_ << new HomeTile(theme_, mode.title, mode.picture, {}, this);
        tiles_.last()->setObjectName("daily-" + game.id);
        connect(tiles_.last(), &QAbstractButton::clicked, this, [this, &game] { emit dailyChosen(game); });
    }
}

void HomePage::buildFooter() {
    auto* row = new QHBoxLayout(footer_);
    row->setContentsMargins({});
    row->setSpacing(0);
    QWidget* previous = tiles_.last();
    const auto add = [&](Pill* button) {
        row->addWidget(button);
        setTabOrder(std::exchange(previous, button), button);
        return button;
    };
    connect(add(new Pill(theme_, PHRASE("Records", "Record Book"), Symbol::Book)), &QAbstractButton::clicked,
            this, &HomePage::bookRequested);
    connect(add(new Pill(theme_, PHRASE("Replays", "Replays"), Symbol::Film)), &QAbstractButton::clicked,
            this, &HomePage::replaysRequested);
    connect(add(new Pill(theme_, PHRASE("Help", "Help"), Symbol::Help)), &QAbstractButton::clicked, this,
            &HomePage::helpRequested);
    row->addStretch();
    for (const QString& code : Language::codes()) {
        Pill* button = add(new Pill(theme_, verbatim(Language::nameOf(code))));
        button->setObjectName(code);
        button->setCheckable(true);
        connect(button, &QAbstractButton::clicked, this, [this, code] {
            emit languageChosen(code);
            markLanguage(code);
        });
    }
    add(new FullScreenExit(theme_, this));
}

HomeTile::News HomePage::newsOf(const GameInfo& game) const {
    const bool canContinue = inPlay_(game) || RoundStore::anyWaits(game.id, player_) ||
                             (game.hasUnfinished && game.hasUnfinished(player_));
    if (!game.hasCampaign())
        return {game.blurb(), canContinue};
    const MarkSheet marks = game.marks(player_.values());
    return {canContinue ? tr("A game is waiting for you") : whatIsNext(game, marks), canContinue,
            passedOfAll(marks), static_cast<double>(marks.passed()) / marks.size()};
}

void HomePage::refresh() {
    playerButton_->setPlayer(player_.face(), shownName(player_.name()));
    playerButton_->setAccessibleDescription(PHRASE("Players", "Who is playing?")());
    playerButton_->setToolTip(playerButton_->accessibleDescription());
    qsizetype tile = 0;
    for (const GameInfo& game : games_) {
        const HomeTile::News news = newsOf(game);
        continueButtons_[tile]->setVisible(news.canContinue);
        tiles_[tile++]->tell(news);
    }
    tiles_[tile++]->tell(
        {cupWaits_()
             ? PHRASE("Cup", "A cup is waiting for you")()
             : PHRASE("Cup", "An evening of short events from all five games, for two to eight players")()});
    tiles_[tile++]->tell(challengeNews(player_));
    tiles_[tile++]->tell({PHRASE("Workshop", "Make a stage, or play one from the family’s shelf")()});
    for (const GameInfo& game : games_)
        if (game.daily)
            tiles_[tile++]->tell({game.daily->news(player_)});
    followNews();
    arrange();
    update();
}

void HomePage::followNews() {
    const std::optional<FamilyNews> news = FamilyNews::firstFor(player_, games_);
    // A run's replay may be written later than its record, as in an import.
    if (news_ != nullptr && news && news_->news().id == news->id && (news_->news().replay || !news->replay))
        return;
    if (news_ != nullptr)
        discard(QList{std::exchange(news_, nullptr)});
    if (!news)
        return;
    news_ = new NewsStrip(theme_, *news, services_, this);
    connect(news_, &NewsStrip::stageChosen, this, &HomePage::workshopChosen);
    applyZoom(*news_, zoomFor(size()));
    news_->lower();
    news_->show();
}

void HomePage::focusTile(const GameInfo* game) {
    if (cards_ != nullptr)
        cards_->closeAll();
    const auto tile = std::ranges::find(tiles_, game ? "tile-" + game->id : QString(), &QObject::objectName);
    (tile == tiles_.end() ? tiles_.first() : *tile)->setFocus();
}

void HomePage::markLanguage(const QString& code) {
    for (QAbstractButton* button : footer_->findChildren<QAbstractButton*>())
        button->setChecked(button->objectName() == code);
}

CardStack& HomePage::cards() {
    if (cards_ == nullptr) {
        cards_ = new CardStack(theme_, [] { return false; }, this);
        connect(cards_, &CardStack::changed, this, [this] {
            if (cards_->empty())
                playerButton_->setFocus();
            else
                cards_->top()->takeFocus();
        });
    }
    return *cards_;
}

PlayerCardContext HomePage::desk() {
    return {cards(),
            theme_,
            player_,
            [this](const PlayerProfile& chosen) { emit playerChosen(chosen); },
            [this](const PlayerProfile& restored) { emit aboutToRestore(restored); },
            [this](const QString& code) { emit languageChosen(code); }};
}

void HomePage::showPlayers() {
    offerPlayers(desk());
}

void HomePage::showBackups() {
    offerBackups(desk());
}

void HomePage::showFreshStart() {
    offerRestoreAfterFreshStart(desk());
}

QRectF HomePage::sheet() const {
    QRectF used({}, (page().size() - QSizeF(24, 10)).boundedTo({980, 620}));
    used.moveCenter(page().center());
    return used;
}

void HomePage::arrange() {
    const QRectF whole = sheet();
    const QSizeF button = QSizeF(playerButton_->sizeHint()) / zoomOf(*this);
    place(*playerButton_,
          {whole.topRight() + QPointF(-button.width(), (kHomeHeaderHeight - button.height()) / 2), button});
    place(*footer_, {whole.bottomLeft() - QPointF(0, kHomeFooterHeight - 2), whole.bottomRight()});
    placeTiles();
}

void HomePage::prepare(QSize size) {
    resize(size);
    applyZoom(*this, zoomFor(size));
    followNews();
    placeTiles();
    orderPosters();
}

void HomePage::orderPosters() {
    for (HomeTile* tile : std::as_const(tiles_))
        tile->orderPoster();
}

void HomePage::placeTiles() {
    QRectF whole = sheet();
    if (news_ != nullptr) {
        place(*news_, {whole.left(), whole.top() + kHomeHeaderHeight, whole.width(), NewsStrip::kHeight});
        whole.setTop(whole.top() + NewsStrip::kHeight + kGap);
    }
    // The games fill the upper row, and the other tiles share the lower.
    const auto games = static_cast<qsizetype>(games_.size());
    const double bothRows = whole.height() - kHomeHeaderHeight - kHomeFooterHeight + kGap;
    const double upperRow = 0.54 * bothRows;
    for (qsizetype index = 0; index < tiles_.size(); ++index) {
        const bool isGame = index < games;
        const QSizeF cell((whole.width() + kGap) /
                              static_cast<double>(isGame ? games : tiles_.size() - games),
                          isGame ? upperRow : bothRows - upperRow);
        const QPointF corner(static_cast<double>(isGame ? index : index - games) * cell.width(),
                             kHomeHeaderHeight + (isGame ? 0 : upperRow));
        const QRectF area(whole.topLeft() + corner, cell - QSizeF(kGap, kGap));
        place(*tiles_[index], area);
        if (index < continueButtons_.size())
            place(*continueButtons_[index], HomeTile::continueArea(area));
    }
}

void HomePage::paint(QPainter& painter) {
    // Starting all posters now lets them render in parallel, since a tile's paint waits for its poster.
    orderPosters();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(page(), theme_.backdrop);
    const QColor ruling = blend(theme_.backdrop, QColor(0x5B8FD0), 0.14);
    const double thin = std::max(1, qRound(zoomOf(*this))) / zoomOf(*this);
    for (int x = 10; x < page().width(); x += 20)
        painter.fillRect(QRectF(x, 0, thin, page().height()), ruling);
    for (int y = 10; y < page().height(); y += 20)
        painter.fillRect(QRectF(0, y, page().width(), thin), ruling);

    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF corner = sheet().topLeft() + QPointF(4, 4);
    drawLogo(painter, {corner, QSizeF(60, 60)});
    const QRectF words(corner + QPointF(70, -3), QSizeF(420, 44));
    const int left = Qt::AlignLeft | Qt::AlignVCenter;
    drawFittedText(painter, words, tr("Petka"), 31, theme_.ink, left);
    drawFittedText(painter, words.adjusted(1, 40, 0, 18), tr("Five student games, back for top marks"),
                   std::min(15.0, 13 * textScale()), theme_.muted, left);
}

} // namespace petka
