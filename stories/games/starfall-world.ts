// The game's rules and pictures. Nothing here knows about screens.

export const WIDTH = 960;
export const HEIGHT = 540;
export const BOAT = { y: 480, halfWidth: 50, speed: 0.55, color: '#5eead4' };

const LIVES = 5;
const STAR_EVERY = 1100;

type Pen = CanvasRenderingContext2D;

export function createWorld() {
  return { time: 0, boatX: WIDTH / 2, stars: [] as { x: number; y: number }[], dropped: 0, caught: 0, lives: LIVES };
}

export type World = ReturnType<typeof createWorld>;

/** Moves the world on by `delta` milliseconds. `steer` runs from -1, which is full speed to the left, to 1. */
export function advance(world: World, delta: number, steer: number): void {
  world.time += delta;
  world.boatX = Math.min(Math.max(world.boatX + steer * BOAT.speed * delta, BOAT.halfWidth), WIDTH - BOAT.halfWidth);
  if (world.time >= world.dropped * STAR_EVERY) {
    world.stars.push({ x: WIDTH / 2 + 340 * Math.sin(world.dropped++ * 1.1), y: 0 });
  }
  world.stars = world.stars.filter((star) => {
    star.y += delta * (0.1 + world.caught * 0.004);
    if (star.y < BOAT.y) return true;
    if (Math.abs(star.x - world.boatX) <= BOAT.halfWidth + 10) world.caught++;
    else world.lives--;
    return false;
  });
}

export function fill(pen: Pen, color: string): void {
  pen.fillStyle = color;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}

export function drawSky(pen: Pen, time: number): void {
  pen.fillStyle = '#c7d2fe';
  for (let index = 0; index < 90; index++) {
    const size = 1 + (index % 3) / 2;
    pen.fillRect(
      (index * index * 53 + time * size * 0.008) % WIDTH,
      (index * index * 31 + index * 97) % BOAT.y,
      size,
      size,
    );
  }
  pen.fillStyle = '#0f2a4d';
  pen.fillRect(0, BOAT.y + 16, WIDTH, HEIGHT);
}

export function drawStar(pen: Pen, x: number, y: number, radius: number): void {
  pen.fillStyle = '#fcd34d';
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const reach = corner % 2 ? radius * 0.45 : radius;
    const angle = (corner * Math.PI) / 5 + y / 60;
    pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  pen.fill();
}

export function drawWorld(pen: Pen, { stars, boatX, caught, lives }: World): void {
  for (const { x, y } of stars) drawStar(pen, x, y, 16);
  pen.fillStyle = BOAT.color;
  pen.beginPath();
  pen.roundRect(boatX - BOAT.halfWidth, BOAT.y, BOAT.halfWidth * 2, 26, [3, 3, 26, 26]);
  pen.fill();
  pen.fillStyle = 'white';
  pen.font = '600 22px system-ui, sans-serif';
  pen.fillText(`Caught ${caught}    Lives ${lives}`, 24, 42);
}
