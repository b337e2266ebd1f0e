#include "osg_peer.h"

#ifdef KILN_WITH_OSG
#include <osg/NodeVisitor>
#include <osgParticle/AccelOperator>
#include <osgParticle/BounceOperator>
#include <osgParticle/ConstantRateCounter>
#include <osgParticle/DampingOperator>
#include <osgParticle/ModularEmitter>
#include <osgParticle/ModularProgram>
#include <osgParticle/PointPlacer>
#include <osgParticle/RadialShooter>
#include <vector>
#endif

namespace kiln::bench {

#ifdef KILN_WITH_OSG
namespace {

// These are called directly, so that no time goes on walking a scene graph.
struct OpenEmitter : osgParticle::ModularEmitter {
  using ModularEmitter::emitParticles;
};
struct OpenProgram : osgParticle::ModularProgram {
  using ModularProgram::execute;
};

/// Also gives each particle a lifetime of its own, which no stock part does.
struct MortalPlacer : osgParticle::PointPlacer {
  void place(osgParticle::Particle* particle) const override {
    PointPlacer::place(particle);
    particle->setLifeTime(lifetimes.get_random());
  }
  osgParticle::rangef lifetimes{1.5F, 2.5F};
};

struct Instance {
  osg::ref_ptr<osgParticle::ParticleSystem> system = new osgParticle::ParticleSystem;
  osg::ref_ptr<OpenEmitter> emitter = new OpenEmitter;
  osg::ref_ptr<OpenProgram> program = new OpenProgram;
};

void set_up_emitter(OpenEmitter& emitter, double rate) {
  const osg::ref_ptr counter = new osgParticle::ConstantRateCounter;
  counter->setNumberOfParticlesPerSecondToCreate(rate);
  const osg::ref_ptr shooter = new osgParticle::RadialShooter;
  shooter->setThetaRange(0, osg::DegreesToRadians(25.0F));
  shooter->setInitialSpeedRange(5, 10);
  const osg::Vec3 spin(0, 0, osg::DegreesToRadians(170.0F));
  shooter->setInitialRotationalSpeedRange(-spin, spin);
  emitter.setCounter(counter);
  emitter.setShooter(shooter);
  emitter.setPlacer(osg::ref_ptr(new MortalPlacer));
}

/// Its up is +Z.
void set_up_program(OpenProgram& program, bool bounces) {
  const osg::ref_ptr gravity = new osgParticle::AccelOperator;
  gravity->setToGravity();
  program.addOperator(gravity);
  if (bounces) {
    const osg::ref_ptr drag = new osgParticle::DampingOperator;
    drag->setDamping(0.9F);
    program.addOperator(drag);
    const osg::ref_ptr ground = new osgParticle::BounceOperator;
    ground->addPlaneDomain(osg::Plane(0, 0, 1, 1));
    ground->setResilience(0.5F);
    program.addOperator(ground);
  }
}

}  // namespace

PlayFrame play_with_osg(const PeerEffect& effect, double frame_seconds) {
  std::vector<Instance> instances(effect.instances);
  for (const Instance& instance : instances) {
    instance.emitter->setParticleSystem(instance.system);
    instance.emitter->setReferenceFrame(OpenEmitter::ABSOLUTE_RF);
    instance.program->setParticleSystem(instance.system);
    instance.program->setReferenceFrame(OpenProgram::ABSOLUTE_RF);
    set_up_emitter(*instance.emitter, effect.rate);
    set_up_program(*instance.program, effect.bounces);
  }
  return [instances, frame_seconds, visitor = osg::ref_ptr(new osg::NodeVisitor)] {
    std::size_t alive = 0;
    for (const Instance& instance : instances) {
      instance.emitter->emitParticles(frame_seconds);
      instance.program->execute(frame_seconds);
      instance.system->update(frame_seconds, *visitor);
      alive += instance.system->numParticles() - instance.system->numDeadParticles();
    }
    return alive;
  };
}
#else
PlayFrame play_with_osg(const PeerEffect& /*effect*/, double /*frame_seconds*/) {
  return {};
}
#endif

}  // namespace kiln::bench
