#include "app/shell/workshop/shelf_screen.h"

#include "app/shell/workshop/sharing.h"
#include "common/game/kit/kit.h"
#include "common/game/rivals/shelving.h"
#include "common/storage/players.h"
#include "common/widgets/file_dialog.h"

#include <QClipboard>
#include <QMimeData>

namespace petka::workshop {

ShelfScreen::ShelfScreen(std::span<const GameInfo> games, Services services, CardStack& cards)
    : games_(games), services_(std::move(services)), cards_(cards) {
    setObjectName("shelf");
    setSpokenName(this, PHRASE("Workshop", "Workshop"));
    setBackdrop(drawPegboard);
    auto* column = makeLayout<QVBoxLayout>(sheet_, 2);
    column->addLayout(makeMakersRow());
    column->addLayout(makeHeadingRow());
    column->addWidget(gallery_, 1);
    column->addLayout(makeFooter());
    connect(gallery_, &Gallery::chosen, this, &ShelfScreen::choose);
    setFocusProxy(gallery_);
    followPack();
}

QLayout* ShelfScreen::makeMakersRow() {
    auto* row = makeLayout<QHBoxLayout>(nullptr, 0);
    const Text words = PHRASE("Workshop", "Make a stage");
    row->addWidget(new Writing(words,
                               [words](const Ink& ink, QRectF area) {
                                   ink.whole(area.adjusted(4, 8, -4, -8), words(), 20, Qt::AlignLeft,
                                             kWorkshopTheme.ink);
                               }),
                   1);
    for (const GameInfo& game : games_) {
        auto* button = new PictureButton({128, 108}, game.title);
        button->setCaptionLines(2);
        button->setObjectName("new-" + game.id);
        button->setPicture(badged(game.poster, Symbol::Pencil));
        whenTranslated(button, [button, words] { button->setAccessibleDescription(words()); });
        connect(button, &QAbstractButton::clicked, this, [this, &game] { emit newStageRequested(game); });
        row->addWidget(button);
    }
    return row;
}

// The filter's first entry shows all. One for each game follows, and then one for each player.
QLayout* ShelfScreen::makeHeadingRow() {
    const Text words = [this] {
        return (packing_ ? PHRASE("Workshop", "Choose the stages of the pack")
                         : PHRASE("Workshop", "The family’s shelf"))();
    };
    heading_ = new Writing(words, [words](const Ink& ink, QRectF area) {
        ink.line(area.adjusted(4, 0, 0, 0), words(), 20, Qt::AlignLeft, kWorkshopTheme.ink);
    });
    filter_->setObjectName("filter");
    filter_->setStyleSheet(dialogStyleSheetFor(kWorkshopTheme));
    filter_->setMaximumWidth(340);
    setSpokenName(filter_, PHRASE("Workshop", "Which stages to show"));
    whenTranslated(filter_, [this] {
        const QSignalBlocker quiet(filter_);
        const int chosen = std::max(0, filter_->currentIndex());
        filter_->clear();
        filter_->addItem(PHRASE("Workshop", "All stages")());
        for (const GameInfo& game : games_)
            filter_->addItem(game.title(), QString("game/" + game.id));
        for (const PlayerProfile& player : players::all(services_.profile.shared()))
            filter_->addItem(fittedName(shownName(player.name())), QString("player/" + player.id()));
        filter_->setCurrentIndex(chosen);
    });
    connect(filter_, &QComboBox::currentIndexChanged, this, [this] {
        gallery_->rewind();
        refresh();
    });
    auto* row = makeLayout<QHBoxLayout>(nullptr, 0, {0, 0, 4, 0});
    row->addWidget(heading_, 1);
    row->addWidget(filter_);
    return row;
}

QLayout* ShelfScreen::makeFooter() {
    auto* row = makeLayout<QHBoxLayout>(nullptr, 0);
    row->addWidget(makeBackButton(kWorkshopTheme, PHRASE("Round", "All Games")));
    row->addWidget(new FullScreenExit(kWorkshopTheme, this));
    row->addStretch();
    const auto add = [&](const char* id, Symbol symbol, const Text& words,
                         const std::function<void()>& action) {
        auto* button = new Pill(kWorkshopTheme, words, symbol);
        button->setObjectName(id);
        connect(button, &QAbstractButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    undelete_ = add("undelete", Symbol::Undo, PHRASE("Workshop", "Bring It Back"), [this] { undelete(); });
    undelete_->makeMain();
    usualButtons_ = {add("paste", Symbol::Copy, PHRASE("Workshop", "Paste"),
                         [this] {
                             const QMimeData nothing;
                             const QMimeData* pasted = QGuiApplication::clipboard()->mimeData();
                             emit openRequested(pasted != nullptr ? *pasted : nothing);
                         }),
                     add("open", Symbol::Folder, PHRASE("Workshop", "Open…"), [this] {
                         askForFile(*this, kWorkshopTheme,
                                    {.title = PHRASE("Workshop", "Open a stage or a pack")()},
                                    [this](const QString& path) {
                                        QMimeData file;
                                        file.setUrls({QUrl::fromLocalFile(path)});
                                        emit openRequested(file);
                                    });
                     })};
    packButtons_ = {
        add("play-pack", Symbol::Play, PHRASE("Stages", "Play"),
            [this] { withStages(pack_, [this](const auto& stages) { emit playRequested(stages); }); }),
        add("copy-pack", Symbol::Copy, PHRASE("Workshop", "Copy"),
            [this] { withStages(pack_, [this](const auto& stages) { copyStages(stages, cards_); }); }),
        add("save-pack", Symbol::Folder, PHRASE("Workshop", "Save…"), [this] {
            withStages(pack_, [this](const auto& stages) {
                saveStages(stages, cards_, services_.profile.shared());
            });
        })};
    //: A button. A pack is several stages that are sent or played together.
    packToggle_ = add("pack", Symbol::Shelf, PHRASE("Workshop", "Pack"), [this] { setPacking(!packing_); });
    packToggle_->setCheckable(true);
    return row;
}

void ShelfScreen::arrange() {
    QRectF used({}, (page().size() - QSizeF(16, 8)).boundedTo({980, 620}));
    used.moveCenter(page().center());
    place(*sheet_, used);
}

void ShelfScreen::refresh() {
    const PlayerProfile& player = services_.profile;
    items_ = ShelfItem::allFor(player, games_);
    std::erase_if(items_, [&, wanted = filter_->currentData().toString()](const ShelfItem& item) {
        const bool isDraft = item.kind == ShelfItem::Kind::Draft;
        const QString own = isDraft ? player.id() : QString();
        const QString maker = item.entry ? item.entry->owner.id() : own;
        return (packing_ && isDraft) ||
               (!wanted.isEmpty() && wanted != "game/" + item.game->id && wanted != "player/" + maker);
    });
    QSet<QString> news;
    for (const family_shelf::Entry& entry : family_shelf::newsFor(player))
        news << entry.id;
    gallery_->display(static_cast<int>(items_.size()), [this, news](int index) {
        Exhibit exhibit = items_[index].exhibit(services_.profile, news);
        if (const auto packed = std::ranges::find(pack_, exhibit.id, &ShelfItem::id); packed != pack_.end()) {
            exhibit.checked = true;
            exhibit.note = ordinalInPack(packed - pack_.begin(), std::ssize(pack_));
        }
        return exhibit;
    });
    followPack();
}

void ShelfScreen::showStage(const QString& id, bool withCard) {
    filter_->setCurrentIndex(0);
    setPacking(false);
    if (const auto item = std::ranges::find(items_, id, &ShelfItem::id); item != items_.end()) {
        gallery_->turnTo(static_cast<int>(item - items_.begin()));
        if (withCard)
            openCard(ShelfItem(*item));
    }
}

void ShelfScreen::choose(int index) {
    const ShelfItem item = items_.at(index);
    if (!packing_) {
        openCard(item);
        return;
    }
    if (std::erase_if(pack_, [&](const ShelfItem& each) { return each.id == item.id; }) == 0)
        pack_.push_back(item);
    gallery_->turn(0);
    followPack();
}

void ShelfScreen::setPacking(bool packing) {
    packing_ = packing;
    pack_.clear();
    refresh();
}

void ShelfScreen::followPack() {
    packToggle_->setChecked(packing_);
    undelete_->setVisible(!deleted_.empty() && !packing_);
    for (Pill* button : usualButtons_)
        button->setVisible(!packing_);
    for (Pill* button : packButtons_) {
        button->setVisible(packing_);
        button->setEnabled(!pack_.empty());
    }
    heading_->update();
}

void ShelfScreen::withStages(const std::vector<ShelfItem>& items,
                             const std::function<void(const std::vector<Stage>&)>& use) {
    std::vector<Stage> stages;
    try {
        std::ranges::transform(items, std::back_inserter(stages), &ShelfItem::stage);
    } catch (const StageError& fault) {
        cards_.open(makeFaultCard(fault));
        return;
    }
    use(stages);
}

void ShelfScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        gallery_->turn(event->key() == Qt::Key_PageUp ? -1 : 1);
    else if (event->key() == Qt::Key_Escape && packing_)
        setPacking(false);
    else
        FrontScreen::keyPressEvent(event);
}

} // namespace petka::workshop
