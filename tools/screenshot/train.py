"""Trains the screenshot reader's network on drawn cards, and writes it as a TypeScript module. See docs/screenshots.md."""

import argparse
import base64
import time
from pathlib import Path
from random import Random

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from strips import STRIP_HEIGHT, STRIP_WIDTH, Label, draw_strip

# Each layer's output channels, kernel height, kernel width and stride. assembly/screenshot/index.ts has the same layers.
PICTURE_LAYERS = [(16, 4, 4, 2), (32, 3, 3, 2), (32, 3, 3, 1), (64, 3, 3, 2), (64, 3, 3, 1), (128, 1, 1, 1)]
ROW_LAYERS = [(96, 5, 1, 1), (96, 5, 1, 1)]
# A row of the output stands for 8 rows of pixels. It says whether a rank is centred in its upper and in its lower half,
# and names that card's rank and suit. The other channels only pad it for SIMD.
ROW_HEIGHT, OUTPUTS = 8, 32
PRESENCE, RANKS, SUITS = slice(0, 2), slice(2, 15), slice(15, 19)
# A rank this near to a strip's end may be cut off, so nothing is learnt there.
MARGIN = 12
BATCH = 8
IGNORED = -100


def blocks(channels: int, layers: list[tuple[int, int, int, int]]) -> nn.Sequential:
    made = []
    for outputs, height, width, stride in layers:
        convolution = nn.Conv2d(
            channels, outputs, (height, width), stride, ((height - 1) // 2, (width - 1) // 2), bias=False
        )
        made.append(nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)))
        channels = outputs
    return nn.Sequential(*made)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.picture = blocks(4, PICTURE_LAYERS)
        self.rows = blocks(PICTURE_LAYERS[-1][0], ROW_LAYERS)
        self.output = nn.Conv2d(ROW_LAYERS[-1][0], OUTPUTS, 1)

    def forward(self, strips: Tensor) -> Tensor:
        strongest = functional.max_pool2d(self.picture(strips), (1, STRIP_WIDTH // ROW_HEIGHT))
        return self.output(self.rows(strongest))[..., 0]


def as_input(pixels: numpy.ndarray) -> Tensor:
    """Colours from -1 to 0, and as a fourth channel the place across the strip."""
    channels = numpy.empty((*pixels.shape[:3], 4), numpy.float32)
    channels[..., :3] = pixels * numpy.float32(1 / 255) - 1
    channels[..., 3] = numpy.arange(STRIP_WIDTH) / STRIP_WIDTH - 0.5
    return torch.from_numpy(channels).permute(0, 3, 1, 2)


def loss_of(output: Tensor, labels: list[list[Label]]) -> tuple[Tensor, float, float]:
    """Also gives the shares of ranks and of suits that were right."""
    half = ROW_HEIGHT / 2
    middles = (numpy.arange(STRIP_HEIGHT / half) + 0.5) * half
    presence = numpy.zeros((len(labels), len(middles)), numpy.float32)
    names = numpy.full((2, len(labels), STRIP_HEIGHT // ROW_HEIGHT), IGNORED)
    for index, cards in enumerate(labels):
        for y, rank, suit in cards:
            presence[index] += numpy.clip(1.75 - abs(middles - y) / half, 0, 1)
            if MARGIN < y < STRIP_HEIGHT - 2 * MARGIN:
                for near in (y - 3, y + 3):
                    names[:, index, int(near / ROW_HEIGHT)] = rank, suit
    inner = slice(int(MARGIN / half), -int(MARGIN / half))
    found = output[:, PRESENCE].transpose(1, 2).flatten(1)
    loss = 4 * functional.binary_cross_entropy_with_logits(
        found[:, inner], torch.from_numpy(presence[:, inner]).clamp(0, 1)
    )
    shares = []
    for channels, truth in zip((RANKS, SUITS), torch.from_numpy(names)):
        loss += functional.cross_entropy(output[:, channels], truth, label_smoothing=0.005)
        shares.append(float((output[:, channels].argmax(1) == truth).sum() / (truth != IGNORED).sum()))
    return loss, *shares


def as_module(network: Network) -> str:
    """For each layer: its biases and each output's scale as floats, then its weights as bytes, by row, column, input and output."""
    layers = [fuse_conv_bn_eval(block[0], block[1]) for block in (*network.picture, *network.rows)] + [network.output]
    data = b''
    for layer in layers:
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-9) / 127
        data += b''.join(
            part.numpy().tobytes() for part in (layer.bias.detach(), scales, (weights / scales).round().char())
        )
    text = base64.b64encode(data).decode()
    return f"// From tools/screenshot/train.py: see docs/screenshots.md.\nexport const WEIGHTS: string =\n  '{text}';\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('--steps', type=int, default=20_000)
    parser.add_argument('--seed', type=int, default=1)
    parser.add_argument('--out', type=Path, default=Path('src/games/freecell/screenshot/weights.ts'))
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    random = Random(options.seed)
    network = Network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 0.004, options.steps, pct_start=0.05, anneal_strategy='linear'
    )
    start, figures = time.process_time(), []
    for step in range(1, options.steps + 1):
        strips, labels = zip(*(draw_strip(random) for _ in range(BATCH)))
        loss, *shares = loss_of(network(as_input(numpy.stack(strips))), labels)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        figures.append([float(loss), *shares])
        if step % 500 == 0 or step == options.steps:
            loss, ranks, suits = numpy.mean(figures, 0)
            print(
                f'{step} steps, {time.process_time() - start:.0f} s: loss {loss:.3f}, ranks {ranks:.1%}, suits {suits:.1%}',
                flush=True,
            )
            figures.clear()
            options.out.write_text(as_module(network.eval()))
            network.train()


if __name__ == '__main__':
    main()
