// The rows and columns of buttons round the editor's map.

#include "app/shell/workshop/editor_screen.h"

namespace petka::workshop {

QLayout* EditorScreen::makeTopBar() {
    auto* row = makeLayout<QHBoxLayout>(nullptr, 0);
    const auto add = [&](Pill* button, const std::function<void()>& action) {
        connect(button, &QAbstractButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    add(makeToolButton("back", Symbol::Back, PHRASE("Workshop", "The Shelf")),
        [this] { emit backRequested(); });
    nameWidget(add(name_, [this] { askForName(); }), PHRASE("Workshop", "The stage’s name"));
    name_->setObjectName("name");
    name_->setMinimumWidth(90);
    row->addStretch();
    add(undo_, [this] { bench_->undo(); });
    add(redo_, [this] { bench_->redo(); });
    row->addSpacing(8);
    add(makeToolButton("computer", Symbol::Robot, PHRASE("Workshop", "Let the robot try it")),
        [this] { askComputer(); });
    add(new Pill(kWorkshopTheme, PHRASE("Workshop", "To the Shelf"), Symbol::Shelf), [this] {
        shelve();
    })->setObjectName("to-shelf");
    Pill* start = add(new Pill(kWorkshopTheme, PHRASE("Stages", "Play"), Symbol::Play), [this] { play(); });
    start->setObjectName("play");
    start->makeMain();
    start->setTextSize(17);
    start->setToolTip("F5");
    row->addWidget(new FullScreenExit(kWorkshopTheme, this));
    return row;
}

QLayout* EditorScreen::makeToolBar() {
    auto* column = makeLayout<QVBoxLayout>(nullptr, 0);
    const std::array tools{makeToolButton("pencil", Symbol::Pencil, PHRASE("Workshop", "Pencil")),
                           makeToolButton("rectangle", Symbol::Rectangle, PHRASE("Workshop", "Rectangle")),
                           makeToolButton("fill", Symbol::Bucket, PHRASE("Workshop", "Fill")),
                           makeToolButton("move", Symbol::Move, PHRASE("Workshop", "Move")),
                           makeToolButton("eraser", Symbol::Eraser, PHRASE("Workshop", "Eraser"))};
    for (int tool = 0; Pill* button : tools) {
        button->setCheckable(true);
        tools_->addButton(button, tool++);
        column->addWidget(button);
    }
    tools.front()->setChecked(true);
    connect(tools_, &QButtonGroup::idClicked, this,
            [this](int tool) { chooseTool(static_cast<Tool>(tool)); });
    column->addSpacing(10);
    Pill* mirror = makeToolButton("mirror", Symbol::Mirror, PHRASE("Hive", "Mirror drawing"));
    mirror->setCheckable(true);
    connect(mirror, &QAbstractButton::toggled, map_, &MapEditor::setMirrored);
    column->addWidget(mirror);
    column->addSpacing(10);
    for (const auto& [button, steps] :
         {std::pair{makeToolButton("zoom-in", Symbol::ZoomIn, PHRASE("Workshop", "Zoom in")), 1},
          {makeToolButton("zoom-out", Symbol::ZoomOut, PHRASE("Workshop", "Zoom out")), -1}}) {
        connect(button, &QAbstractButton::clicked, map_, [this, by = steps] { map_->zoom(by); });
        column->addWidget(button);
    }
    column->addStretch();
    return column;
}

QLayout* EditorScreen::makePageBar() {
    auto* column = makeLayout<QVBoxLayout>(nullptr, 0);
    const auto add = [&](const char* id, Symbol symbol, const Text& title) {
        auto* button = new PictureButton({88, 62}, title);
        button->setObjectName(id);
        button->setPicture(iconOf(
            {}, 12, [symbol](QPainter& painter) { drawSymbol(painter, symbol, {}, 8, kWorkshopTheme.ink); }));
        column->addWidget(button);
        return button;
    };
    const auto addPage = [&](const char* id, Page page, Symbol symbol, const Text& title) {
        connect(add(id, symbol, title), &QAbstractButton::clicked, this,
                [this, page, title] { openSettings(page, title); });
    };
    addPage("goal", Page::Goal, Symbol::Flag, PHRASE("Workshop", "Goal"));
    addPage("place", Page::Place, Symbol::Map, PHRASE("Workshop", "Place"));
    addPage("waves", Page::Waves, Symbol::Burst, bench_->kit().wavesTitle);
    addPage("twists", Page::Twists, Symbol::Swirl, PHRASE("Workshop", "Twists"));
    addPage("music", Page::Music, Symbol::Note, PHRASE("Workshop", "Music"));
    //: The page of the two extra goals, which raise a pass from 3 to the mark 5.
    addPage("marks", Page::Marks, Symbol::Star, PHRASE("Workshop", "For a 5"));
    connect(add("more", Symbol::Menu, PHRASE("Workshop", "More")), &QAbstractButton::clicked, this,
            &EditorScreen::offerMore);
    column->addStretch();
    return column;
}

} // namespace petka::workshop
