#pragma once

#include "common/storage/cup/saved_cup.h"
#include "common/storage/files/file_lock.h"
#include "common/storage/profile.h"

namespace petka {

/// The family's one cup, until its podium is seen. It has its own file, so damage to it costs nothing else.
class CupStore : public QObject {
    Q_OBJECT
public:
    explicit CupStore(Profile& profile);
    ~CupStore() override;
    Q_DISABLE_COPY_MOVE(CupStore)

    /// Whether a cup is waiting. Before `open` succeeds, this only checks that the file exists.
    bool anyWaits() const;
    /// Reserves the cup for this copy of Petka until it quits, and reads it. Returns false if another has it.
    bool open();
    const std::optional<SavedCup>& waiting() const { return waiting_; }

    /// Saves the cup in the background. A cup that is over also goes into its players' pars and histories.
    void save(const SavedCup& saved);
    /// Lets go of the waiting cup. One that is not over counts for nobody.
    void discard();

signals:
    /// The file could not be used, and has been renamed.
    void setAside(petka::BadSavedRound::Fault fault, const QString& keptAs);

private:
    void read();
    /// Makes the file hold `filed_`, or deletes the file if that is empty.
    void write();

    Profile& profile_;
    QString path_;
    std::optional<FileLock> lock_;
    std::optional<SavedCup> waiting_;
    std::optional<SavedCup> filed_; ///< Outlasts `waiting_` until the profile has a finished cup's result.
    bool failing_ = false;
};

} // namespace petka
