#include "app/shell/records_dialog.h"

#include "app/shell/catalog.h"
#include "app/shell/game_chooser.h"
#include "common/storage/settings.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>

namespace petka {

RecordsDialog::RecordsDialog(Profile& profile, const GameInfo* first, QWidget* parent)
    : QDialog(parent), profile_(profile), games_(makeGameChooser(first)) {
    setWindowTitle(tr("Records"));
    resize(660, 420);
    modes_->setAccessibleName(tr("Mode"));
    table_->setAccessibleName(tr("Records"));
    table_->setHeaderLabels({"#", tr("Name"), tr("Result"), tr("Date")});
    table_->setRootIsDecorated(false);
    table_->setAlternatingRowColors(true);
    table_->setStyleSheet("QTreeView::item { padding: 4px 8px; }");
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    empty_->setText(tr("No records yet. Play a round!"));
    (new QVBoxLayout(table_))->addWidget(empty_, 0, Qt::AlignCenter);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    clear_ = buttons->addButton(tr("Clear…"), QDialogButtonBox::ResetRole);
    clear_->setAutoDefault(false);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(10);
    grid->addWidget(games_, 0, 0);
    grid->addWidget(modes_, 0, 1);
    grid->addWidget(table_, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);

    connect(games_, &QComboBox::currentIndexChanged, this, &RecordsDialog::listModes);
    connect(modes_, &QComboBox::currentIndexChanged, this, &RecordsDialog::listRecords);
    connect(clear_, &QPushButton::clicked, this, &RecordsDialog::askToClear);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    listModes();
}

const GameInfo& RecordsDialog::game() const {
    return catalog()[games_->currentIndex()];
}

const ModeInfo& RecordsDialog::mode() const {
    return game().rankedModes()[modes_->currentIndex()];
}

void RecordsDialog::listModes() {
    const QSignalBlocker unfinished(modes_);
    modes_->clear();
    for (const ModeInfo& each : game().rankedModes())
        modes_->addItem(each.title(), each.id);
    modes_->setCurrentIndex(modes_->findData(game().lastMode(profile_).id));
    listRecords();
}

void RecordsDialog::listRecords() {
    table_->clear();
    const std::vector<Record> records = game().records(mode()).read(profile_);
    for (const Record& record : records)
        table_->addTopLevelItem(
            new QTreeWidgetItem({QString::number(table_->topLevelItemCount() + 1),
                                 record.name.isEmpty() ? tr("Player") : record.name, game().describe(record),
                                 record.date.toString("dd.MM.yyyy")}));
    empty_->setVisible(records.empty());
    clear_->setEnabled(!records.empty());
}

void RecordsDialog::askToClear() {
    auto* question = new QMessageBox(QMessageBox::Question, tr("Records"),
                                     tr("Clear the records of “%1”, mode “%2”? This cannot be undone.")
                                         .arg(game().title(), mode().title()),
                                     QMessageBox::Yes | QMessageBox::No, this);
    question->setDefaultButton(QMessageBox::No);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this] {
        game().records(mode()).clear(profile_);
        listRecords();
    });
    question->open();
}

} // namespace petka
