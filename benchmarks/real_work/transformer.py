"""The Trainer teaches a pretrained MiniLM which page of the manual a line is from. The fix raises ``save_steps``."""

from pathlib import Path

import transformers

from benchmarks.real_work.torch_profile import profiled
from tb_steptime.transformers import StepTimeCallback

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
PAGES = sorted(Path(__file__).parents[2].glob("docs/*.md"))


def make_trainer(root: Path, log_dir: Path, steps: int, save_steps: int) -> transformers.Trainer:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(MODEL, num_labels=len(PAGES))
    dataset = [
        {**tokenizer(line, max_length=24, truncation=True, padding="max_length"), "labels": label}
        for label, page in enumerate(PAGES)
        for line in page.read_text("utf-8").splitlines()
        if len(line) > 40
    ]
    options = {"max_steps": steps, "save_steps": save_steps, "save_total_limit": 1, "per_device_train_batch_size": 8}
    arguments = transformers.TrainingArguments(root / "out", report_to=[], disable_tqdm=True, use_cpu=True, **options)
    trainer = transformers.Trainer(model, arguments, train_dataset=dataset, callbacks=[StepTimeCallback(log_dir)])
    trainer.remove_callback(transformers.PrinterCallback)
    return trainer


def train(root: Path, log_dir: Path, is_fixed: bool) -> None:
    make_trainer(root, log_dir, steps=64, save_steps=1000 if is_fixed else 3).train()


def profile(root: Path, log_dir: Path) -> dict[str, float]:
    trainer = make_trainer(root, log_dir, steps=12, save_steps=1000)
    return profiled(trainer.model, trainer.train)
