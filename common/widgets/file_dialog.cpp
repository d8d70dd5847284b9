#include "common/widgets/file_dialog.h"

#include "common/text/names.h"
#include "common/widgets/card_stack.h"
#include "common/widgets/dialog.h"
#include "common/widgets/file_list.h"
#include "common/widgets/question_card.h"
#include "common/widgets/symbol_icon.h"
#include "common/widgets/widgets.h"

#include <QPointer>
#include <QStandardPaths>

namespace petka {
namespace {

/// The folder of the file that was chosen last since Petka was started, or at first the player's documents.
QString& startFolder() {
    static QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return folder;
}

/// Returns the first of "name 2.txt", "name 3.txt" and so on that is not taken.
QString unusedPathLike(const QFileInfo& file) {
    const QString ending = file.suffix().isEmpty() ? QString() : '.' + file.suffix();
    for (int number = 2;; ++number)
        if (const QString path =
                file.dir().filePath(file.completeBaseName() + ' ' + QString::number(number) + ending);
            !QFileInfo::exists(path))
            return path;
}

/// Takes the place of QFileDialog, which cannot be worked with a pad, and does not grow with the window.
class FileDialog final : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    FileDialog(const Theme& theme, const FileRequest& request, std::function<void(const QString&)> chosen,
               QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool saving() const { return request_.purpose == FileRequest::Purpose::Save; }
    QLayout* buildBrowser();
    QLayout* buildNameRow();
    void enter(const QString& path);
    void goUp();
    void pick(const QString& path);
    void confirmName();
    void confirm(const QString& path);
    void askToReplace(const QFileInfo& file);
    void finish(const QString& path);
    void complain(const QString& words);

    FileRequest request_;
    std::function<void(const QString&)> chosen_;
    QDir folder_;
    FileList* places_ = new FileList(theme());
    QPushButton* up_ = new QPushButton;
    QLabel* folderName_ = makeNameLabel("heading");
    QLabel* folderPath_ = makeNameLabel("note");
    FileList* files_ = new FileList(theme());
    QLabel* complaint_ = makeLabel("section");
    QLineEdit* name_ = new QLineEdit;
    QPushButton* confirm_ = new QPushButton;
    CardStack* cards_ = new CardStack(theme(), [] { return false; }, this);
};

FileDialog::FileDialog(const Theme& theme, const FileRequest& request,
                       std::function<void(const QString&)> chosen, QWidget* window)
    : Dialog(theme, verbatim(request.title), window), request_(request), chosen_(std::move(chosen)) {
    setObjectName("file-dialog");
    QVBoxLayout* panel = makePanel();
    complaint_->setWordWrap(true);
    panel->addLayout(buildBrowser(), 1);
    panel->addWidget(complaint_);
    panel->addLayout(buildNameRow());
    setBody(panel->parentWidget());
    connect(cards_, &CardStack::changed, this, [this, body = panel->parentWidget()] {
        body->setEnabled(cards_->empty());
        if (cards_->empty())
            name_->setFocus();
        else
            cards_->top()->takeFocus();
    });

    enter(QFileInfo(startFolder()).isDir() ? startFolder() : QDir::homePath());
    if (saving()) {
        name_->setText(request.suggestedName);
        name_->selectAll();
        name_->setFocus();
    } else {
        files_->setFocus();
    }
}

QLayout* FileDialog::buildBrowser() {
    places_->showPlaces();
    places_->setObjectName("places");
    places_->setAccessibleName(tr("Places"));
    files_->setObjectName("files");
    for (const FileList* list : {places_, files_}) {
        connect(list, &FileList::picked, this, &FileDialog::pick);
        connect(list, &FileList::confirmed, this, &FileDialog::confirm);
    }
    setSymbol(*up_, Symbol::Back);
    up_->setObjectName("up");
    up_->setAccessibleName(tr("One folder up"));
    up_->setAutoDefault(false);
    up_->setMinimumHeight(44);
    connect(up_, &QPushButton::clicked, this, &FileDialog::goUp);

    auto* names = makeLayout<QVBoxLayout>(nullptr, 0);
    names->addWidget(folderName_);
    names->addWidget(folderPath_);
    auto* grid = makeLayout<QGridLayout>(nullptr, 8);
    grid->addWidget(places_, 0, 0, 2, 1);
    grid->addWidget(up_, 0, 1);
    grid->addLayout(names, 0, 2);
    grid->addWidget(files_, 1, 1, 1, 2);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(2, 5);
    grid->setRowStretch(1, 1);
    return grid;
}

QLayout* FileDialog::buildNameRow() {
    name_->setObjectName("name");
    name_->setAccessibleName(tr("File name"));
    name_->setPlaceholderText(name_->accessibleName());
    confirm_->setText(saving() ? tr("Save") : tr("Open"));
    confirm_->setObjectName("confirm");
    confirm_->setProperty("role", "main");
    confirm_->setEnabled(false);
    setSymbol(*confirm_, Symbol::Tick);
    connect(name_, &QLineEdit::textChanged, this,
            [this](const QString& name) { confirm_->setEnabled(!name.trimmed().isEmpty()); });
    connect(confirm_, &QPushButton::clicked, this, &FileDialog::confirmName);

    auto* row = makeLayout<QHBoxLayout>(nullptr, 10);
    row->addWidget(name_, 1);
    row->addWidget(confirm_);
    return row;
}

void FileDialog::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!cards_->empty())
        event->ignore();
    else if (isEnter && focusWidget() == name_ && !event->isAutoRepeat())
        confirm_->click();
    else if (event->key() == Qt::Key_Backspace)
        goUp();
    else
        Dialog::keyPressEvent(event);
}

void FileDialog::enter(const QString& path) {
    folder_.setPath(QDir::cleanPath(path));
    places_->select(folder_.path());
    const QList<QListWidgetItem*> place = places_->selectedItems();
    folderName_->setText(place.isEmpty() ? folder_.dirName() : place.first()->text());
    folderPath_->setText(QDir::toNativeSeparators(folder_.path()));
    folderPath_->setVisible(place.isEmpty());
    files_->setAccessibleName(folderName_->text());
    files_->showFolder(folder_);
    up_->setEnabled(!folder_.isRoot());
    complain(folder_.isReadable() ? QString() : tr("This folder cannot be opened."));
    if (!saving())
        name_->clear();
}

void FileDialog::goUp() {
    const QString left = folder_.path();
    enter(QFileInfo(left).path());
    files_->select(left);
}

void FileDialog::pick(const QString& path) {
    if (const QFileInfo file(path); file.isDir())
        enter(path);
    else
        name_->setText(file.fileName());
}

// The name may be a whole path, and may lead to a folder.
void FileDialog::confirmName() {
    QString path = QDir::fromNativeSeparators(name_->text().trimmed());
    path = path.startsWith("~/") ? QDir::homePath() + path.sliced(1) : folder_.absoluteFilePath(path);
    if (const QFileInfo typed(path); typed.isDir()) {
        name_->setText(request_.suggestedName);
        name_->selectAll();
    } else if (saving() && !typed.fileName().isEmpty() && typed.suffix().isEmpty() &&
               !request_.suffix.isEmpty()) {
        path += '.' + request_.suffix;
    }
    confirm(path);
}

void FileDialog::confirm(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir()) {
        enter(path);
        files_->setFocus();
    } else if (!file.dir().exists()) {
        complain(tr("There is no such folder."));
    } else if (!saving() && !file.isFile()) {
        complain(tr("There is no such file."));
    } else if (saving() && file.exists()) {
        askToReplace(file);
    } else {
        finish(path);
    }
}

void FileDialog::askToReplace(const QFileInfo& file) {
    Card* question = makeQuestionCard(
        PHRASE("Files", "Replace the file?"),
        verbatim(tr("There is already a file named “%1”.").arg(isolated(fittedName(file.fileName())))),
        PHRASE("Files", "Replace"), [this, file] { finish(file.filePath()); });
    question->addButton(Symbol::Plus, PHRASE("Files", "Keep Both"),
                        [this, file] { finish(unusedPathLike(file)); });
    cards_->open(question);
}

void FileDialog::finish(const QString& path) {
    startFolder() = QFileInfo(path).absolutePath();
    accept();
    chosen_(QDir::cleanPath(path));
}

void FileDialog::complain(const QString& words) {
    complaint_->setText(words);
    complaint_->setVisible(!words.isEmpty());
}

} // namespace

void askForFile(QWidget& owner, const Theme& theme, const FileRequest& request,
                const std::function<void(const QString&)>& chosen) {
    const auto tellOwner = [living = QPointer(&owner), chosen](const QString& path) {
        if (living)
            chosen(path);
    };
    auto* dialog = new FileDialog(theme, request, tellOwner, owner.window());
    zoomDialog(*dialog, *owner.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace petka
